// Reads the permissions policy that an embedding page sets.
import { optional } from "./optional.js";

/** @typedef {{ features(): string[], allowsFeature(feature: string): boolean }} FeaturePolicy */

/**
 * Whether a feature may be asked for. Asking for one that is withheld would only log an error.
 * @param {string} feature
 */
export function allowed(feature) {
  const policy = optional(() => /** @type {{ featurePolicy?: FeaturePolicy }} */ (document).featurePolicy);
  return !optional(() => policy?.features().includes(feature) && !policy.allowsFeature(feature));
}
