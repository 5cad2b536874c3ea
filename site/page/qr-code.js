// <qr-code text="…"> draws its text as a QR code. The encoder loads when the first one is shown.
customElements.define(
  "qr-code",
  class extends HTMLElement {
    static observedAttributes = ["text"];

    async attributeChangedCallback() {
      const { renderSVG } = await import("./uqr.js");
      const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
      root.innerHTML = renderSVG(this.getAttribute("text"), { border: 4 });
      root.firstElementChild.setAttribute("shape-rendering", "crispEdges");
    }
  },
);
