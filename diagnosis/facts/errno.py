"""Which system errors a text names. The table is Linux's, whatever this program runs on."""

from functools import lru_cache

from diagnosis.patterns import pattern

ERRORS = {
    "EPERM": (1, "operation not permitted"),
    "ENOENT": (2, "no such file or directory"),
    "ESRCH": (3, "no such process"),
    "EINTR": (4, "interrupted system call"),
    "EIO": (5, "input/output error"),
    "ENXIO": (6, "no such device or address"),
    "E2BIG": (7, "argument list too long"),
    "ENOEXEC": (8, "exec format error"),
    "EBADF": (9, "bad file descriptor"),
    "ECHILD": (10, "no child processes"),
    "EAGAIN": (11, "resource temporarily unavailable"),
    "ENOMEM": (12, "cannot allocate memory"),
    "EACCES": (13, "permission denied"),
    "EFAULT": (14, "bad address"),
    "EBUSY": (16, "device or resource busy"),
    "EEXIST": (17, "file exists"),
    "EXDEV": (18, "invalid cross-device link"),
    "ENODEV": (19, "no such device"),
    "ENOTDIR": (20, "not a directory"),
    "EISDIR": (21, "is a directory"),
    "EINVAL": (22, "invalid argument"),
    "ENFILE": (23, "too many open files in system"),
    "EMFILE": (24, "too many open files"),
    "ETXTBSY": (26, "text file busy"),
    "EFBIG": (27, "file too large"),
    "ENOSPC": (28, "no space left on device"),
    "EROFS": (30, "read-only file system"),
    "EMLINK": (31, "too many links"),
    "EPIPE": (32, "broken pipe"),
    "ENAMETOOLONG": (36, "file name too long"),
    "ENOLCK": (37, "no locks available"),
    "ENOSYS": (38, "function not implemented"),
    "ENOTEMPTY": (39, "directory not empty"),
    "ELOOP": (40, "too many levels of symbolic links"),
    "ECOMM": (70, "communication error on send"),
    "EOPNOTSUPP": (95, "operation not supported"),
    "EAFNOSUPPORT": (97, "address family not supported"),
    "EADDRINUSE": (98, "address already in use"),
    "EADDRNOTAVAIL": (99, "cannot assign requested address"),
    "ENETDOWN": (100, "network is down"),
    "ENETUNREACH": (101, "network is unreachable"),
    "ECONNABORTED": (103, "software caused connection abort"),
    "ECONNRESET": (104, "connection reset by peer"),
    "ENOBUFS": (105, "no buffer space available"),
    "ENOTCONN": (107, "transport endpoint is not connected"),
    "ESHUTDOWN": (108, "cannot send after transport endpoint shutdown"),
    "ETIMEDOUT": (110, "connection timed out"),
    "ECONNREFUSED": (111, "connection refused"),
    "EHOSTDOWN": (112, "host is down"),
    "EHOSTUNREACH": (113, "no route to host"),
    "ESTALE": (116, "stale file handle"),
    "EREMOTEIO": (121, "remote i/o error"),
    "EDQUOT": (122, "disk quota exceeded"),
    "ENOKEY": (126, "required key not available"),
    "EKEYEXPIRED": (127, "key has expired"),
}
_BY_NUMBER = {str(number): name for name, (number, _) in ERRORS.items()}
_BY_TEXT = {text: name for name, (_, text) in ERRORS.items()} | {
    "stale nfs file handle": "ESTALE",
    "no such file": "ENOENT",
    "cannot find the file specified": "ENOENT",
    "cannot find the path specified": "ENOENT",
    "access is denied": "EACCES",
}
_NUMBER = pattern(r"\berrno(?: is)?[ =:]{0,3}(?P<number>\d{1,3})\b")


@lru_cache(maxsize=256)
def errors_in(text: str) -> frozenset[str]:
    """The words decide where there are any, since the numbers differ between systems."""
    lower = text.lower()
    named = {name for words, name in _BY_TEXT.items() if words in lower}
    named |= {name for name in ERRORS if len(name) > 4 and name in text}
    numbers = (text[slice(*found.groups["number"])] for found in _NUMBER.find(text))
    return frozenset(named or (_BY_NUMBER[number] for number in numbers if number in _BY_NUMBER))
