"""Compression for PNG and PDF. ISA-L deflates flat pictures several times as fast as zlib."""

try:
    from isal.isal_zlib import compress, crc32
except ModuleNotFoundError:  # it has no wheel for Windows on ARM
    from zlib import compress, crc32

__all__ = ["compress", "crc32"]
