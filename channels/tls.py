"""TLS for mail servers. The certificate and host name are always verified."""

import ssl

from channels.protocol import ChannelError, Refused, Unavailable
from mail.text import one_line


def tls_context(ca_file: str | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        raise Refused(f"cannot read certificates from ca_file {ca_file}: {error}") from None


def connection_error(server: str, error: Exception) -> ChannelError:
    if isinstance(error, ssl.SSLCertVerificationError):
        reason = error.verify_message
        return Refused(f"the certificate of {server} is not trusted ({reason}): see ca_file")
    if isinstance(error, ssl.SSLError) and error.reason == "WRONG_VERSION_NUMBER":
        return Refused(f"{server} does not start with TLS: check port and security")
    return Unavailable(f"no answer from {server}: {one_line(str(error), 200) or repr(error)}")
