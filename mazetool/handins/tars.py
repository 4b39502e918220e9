"""A tar -> a zip of the same entries, so that one reader and one set of checks serve both."""

import gzip
import stat
import tarfile
import zlib
from collections.abc import Callable, Iterator
from typing import IO, cast
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from mazetool.handins.decoding import decode
from mazetool.handins.entries import same_name_twice

_GZIP = b"\x1f\x8b"
_CHUNK = 32 * 1024  # also the longest header, which tarfile would read whole at any size

Spend = Callable[[int, int], None]  # is told of bytes and of entries, and raises past a limit


class _Metered:
    """A stream that only goes forward, and pays for each byte that it reads or skips."""

    def __init__(self, stream: IO[bytes] | gzip.GzipFile, spend: Spend) -> None:
        self.stream, self.spend = stream, spend
        self.position, self.last = 0, b""

    def tell(self) -> int:
        return self.position

    def read(self, size: int) -> bytes:
        if not 0 <= size <= _CHUNK:
            raise tarfile.ReadError
        self.last = self.stream.read(size)
        self.position += len(self.last)
        self.spend(len(self.last), 0)
        return self.last

    def chunks(self, size: int) -> Iterator[bytes]:
        end = self.position + size
        while self.position != end:
            if not self.read(min(end - self.position, _CHUNK)):
                raise tarfile.ReadError
            yield self.last

    def seek(self, position: int) -> None:
        for _ in self.chunks(position - self.position):
            pass


def repack(source: IO[bytes], target: IO[bytes], spend: Spend) -> None:
    """Write a tar, gzipped or not, to `target` as a zip. Damage is raised as a zip's would be."""
    is_gzipped = source.read(len(_GZIP)) == _GZIP  # a browser may unpack it and keep its name
    source.seek(0)
    stream = _Metered(gzip.GzipFile(fileobj=source) if is_gzipped else source, spend)
    try:
        with (
            tarfile.TarFile(fileobj=cast("IO[bytes]", stream), encoding="utf-8") as tar,
            ZipFile(target, "w") as archive,
        ):
            for member in tar:
                spend(0, 1)
                _copy(member, stream, archive)
        if stream.last != bytes(tarfile.BLOCKSIZE):  # tarfile takes a bad header for the end
            raise tarfile.ReadError
        while stream.read(_CHUNK):  # gzip's checksum comes last
            pass
    except tarfile.TarError, gzip.BadGzipFile, RecursionError, IndexError:
        raise BadZipFile from None


def _copy(member: tarfile.TarInfo, stream: _Metered, archive: ZipFile) -> None:
    if member.issparse() or member.size < 0:
        raise tarfile.ReadError
    if member.isdev() or (member.islnk() and member.linkname == member.name):
        return  # it has no data, or is a file that was named twice
    entry = ZipInfo(_name_of(member) + "/" * member.isdir())
    kind = stat.S_IFLNK if member.issym() or member.islnk() else 0
    entry.external_attr = (kind | member.mode & 0o777) << 16
    entry.compress_type = ZIP_DEFLATED
    chunks = stream.chunks(member.size if member.isfile() else 0)
    if earlier := archive.NameToInfo.get(entry.filename):
        crc = 0
        for chunk in chunks:
            crc = zlib.crc32(chunk, crc)
        if crc != earlier.CRC:
            raise same_name_twice(entry.filename)
    else:
        with archive.open(entry, "w", force_zip64=True) as copy:
            copy.writelines(chunks)


def _name_of(member: tarfile.TarInfo) -> str:
    raw = member.name.encode(errors="surrogateescape")
    return (member.name if raw.decode(errors="replace") == member.name else decode(raw)) or "."
