"""Bytes from a learner's or a teacher's computer -> text."""

# With more to choose from, short files are misread. Text in any other encoding has its comments
# and captions garbled, and the code survives.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "gb18030", "cp1252"]


def decode(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding="cp1252")
    return data.decode(found["encoding"] or "utf-8", errors="replace")  # None: it is not text
