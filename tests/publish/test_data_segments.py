from liarsdice.publish.runtime.data_segments import with_one_data_segment


def wasm(*segments):
    data = bytes([len(segments)])
    for offset, content in segments:
        data += bytes([0, 0x41, offset, 0x0B, len(content)]) + content
    return b"\0asm\1\0\0\0" + bytes([12, 1, len(segments), 11, len(data)]) + data


def test_memory_starts_the_same_with_gaps_overlaps_and_segments_out_of_order():
    assert with_one_data_segment(wasm((6, b"dice"), (1, b"two"), (9, b"ey"))) == wasm((0, b"\0two\0\0dicey"))
