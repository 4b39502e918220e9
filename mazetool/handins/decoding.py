"""Bytes from a learner's or a teacher's computer -> text."""

lazy import chardet

# With more to choose from, short files are misread. Code in any other encoding has its comments
# and captions garbled, and survives. Read as Windows-1252, Big5 would gain stray backslashes.
OF_CODE = ("utf-8", "utf-8-sig", "utf-16", "gb18030")
OF_TABLES = (*OF_CODE, "cp1252")


def decode(data: bytes, encodings: tuple[str, ...] = OF_CODE) -> str:
    """Read text in the likeliest of the encodings or, if none fits, in the last."""
    if data.isascii() and b"\0" not in data:  # the same in all of them, and far quicker to tell
        return data.decode()
    found = chardet.detect(data, include_encodings=encodings, no_match_encoding=encodings[-1])
    return data.decode(found["encoding"] or "utf-8", errors="replace")  # None: it is not text
