"""Sends one email through the operator's mail server, and says whether a failure is final."""

import hmac
import ipaddress
import re
import smtplib
import socket
import ssl
from base64 import b64decode, b64encode
from contextlib import closing, suppress
from email.message import EmailMessage
from typing import cast

from regence.server.mail import mime
from regence.server.settings import Smtp

_TIMEOUT = 15  # seconds, for each reply
_DATA_TIMEOUT = 60  # A spam filter may be slow, and giving up would send the email twice.
_QUIT_TIMEOUT = 2

# Many servers report a fault of the sender or of the sign-in only at RCPT or after DATA.
_SETUP_ERROR_CODES = {500, 502, 503, 504, 521, 530, 534, 535, 538}
_SETUP_ERROR_TEXT = re.compile(
    r"^5\.(1\.[78]|4\.5|7\.(8|57|60))\b"  # the sender's address, quota, sign-in or rights
    r"|relay(ing)? (access )?(denied|not (permitted|allowed))|unable to relay"
    r"|(sender address|helo command|client host) rejected|sender verify failed"
    r"|authentication (is )?required|must issue a starttls",
    re.IGNORECASE,
)


class SendError(Exception):
    """It is permanent if the fault is in this email or its recipient, so no retry can work."""

    def __init__(self, message: str, *, is_permanent: bool = False) -> None:
        super().__init__(message)
        self.is_permanent = is_permanent


def send(smtp: Smtp, message: EmailMessage) -> None:
    """`message` is plain text, to one recipient. It blocks, and raises nothing but `SendError`."""
    server = f"{smtp.host}:{smtp.port}"
    try:
        with closing(_SmtpClient(smtp)) as client:
            client.open()
            client.sign_in()
            client.submit(message)
            client.disconnect()
    except SendError:
        raise
    except ssl.SSLCertVerificationError as error:
        reason = error.verify_message
        raise SendError(f"the certificate of {server} is not trusted: {reason}") from None
    except smtplib.SMTPResponseException as error:
        raise SendError(f"{server} refused the connection with code {error.smtp_code}") from None
    except OSError as error:
        raise SendError(f"the connection to {server} failed: {error}") from None
    except Exception as error:  # Its text may quote the password.
        raise SendError(f"the exchange with {server} failed: {type(error).__name__}") from None


def _is_loopback(connection: socket.socket) -> bool:
    return ipaddress.ip_address(connection.getpeername()[0]).is_loopback


class _SmtpClient(smtplib.SMTP):
    def __init__(self, smtp: Smtp) -> None:
        super().__init__(local_hostname="localhost", timeout=_TIMEOUT)
        self._smtp = smtp
        self._host = smtp.host  # `starttls` checks the certificate against this.

    def open(self) -> None:
        self.sock = socket.create_connection((self._smtp.host, self._smtp.port), _TIMEOUT)
        # A local relay seldom has a real certificate, and nobody can listen in on loopback.
        # A password still needs one, since any user of the machine may have taken the port.
        is_local_relay = _is_loopback(self.sock) and not self._smtp.user
        if is_local_relay:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            tls.check_hostname = False
            tls.verify_mode = ssl.CERT_NONE
        else:
            tls = ssl.create_default_context()
        if self._smtp.implicit_tls:
            self.sock = tls.wrap_socket(self.sock, server_hostname=self._smtp.host)
        code, text = self.getreply()
        if code != 220:
            raise SendError(self._describe_refusal("the connection", code, text))
        self.ehlo_or_helo_if_needed()
        if not self._smtp.implicit_tls and self.has_extn("starttls"):
            try:
                self.starttls(context=tls)
            except smtplib.SMTPResponseException as error:
                if not is_local_relay:
                    raise SendError(f"STARTTLS was refused with code {error.smtp_code}") from None
            self.ehlo_or_helo_if_needed()

    def sign_in(self) -> None:
        """smtplib's `login` takes only ASCII, though RFC 4616 says UTF-8."""
        if not self._smtp.user:
            return
        if not isinstance(self.sock, ssl.SSLSocket):
            raise SendError("the mail server offers no STARTTLS, and a password needs it")
        # The environment gives bytes that are not UTF-8 as surrogates.
        user = self._smtp.user.encode(errors="surrogateescape")
        password = self._smtp.password.encode(errors="surrogateescape")
        offered = self.esmtp_features.get("auth", "").upper().split()
        if "PLAIN" in offered:
            method, answers = "PLAIN", [b"\0%b\0%b" % (user, password)]
        elif "LOGIN" in offered:
            method, answers = "LOGIN", [user, password]
        elif "CRAM-MD5" in offered:
            method, answers = "CRAM-MD5", []
        else:
            raise SendError("the mail server offers no sign-in by PLAIN, LOGIN or CRAM-MD5")
        code, challenge = self.docmd("AUTH", method)
        if method == "CRAM-MD5" and code == 334:
            digest = hmac.digest(password, b64decode(challenge), "md5")
            answers = [b"%b %b" % (user, digest.hex().encode())]
        for answer in answers:
            if code == 334:
                code, _ = self.docmd(b64encode(answer).decode())
        if code != 235:  # The reply's text is not shown, since it may repeat the password.
            raise SendError(f"the mail server refused the user and password with code {code}")

    def submit(self, message: EmailMessage) -> None:
        sender = mime.parse_address(message["From"] or self._smtp.sender)
        recipient = mime.parse_address(message["To"] or "")
        if not recipient:
            raise SendError("the email has no valid recipient", is_permanent=True)
        is_utf8 = not (sender + recipient).isascii()
        if is_utf8 and not self.has_extn("smtputf8"):
            whose = "recipient" if sender.isascii() else "sender"
            reason = f"the {whose}'s address is not ASCII, and the mail server has no SMTPUTF8"
            raise SendError(reason, is_permanent=sender.isascii())
        data = mime.encode(message, eight_bit=self.has_extn("8bitmime"), utf8_headers=is_utf8)
        options = ["SMTPUTF8"] if is_utf8 else []
        if not data.isascii() and self.has_extn("8bitmime"):
            options.append("BODY=8BITMIME")
        if self.has_extn("size"):
            options.append(f"SIZE={len(data)}")

        code, text = self.mail(sender, options)
        if code != 250:
            # The server knows only the email's size so far. Any other fault is the sender's.
            raise SendError(
                self._describe_refusal("the sender", code, text), is_permanent=code == 552
            )
        self._check_reply("the recipient", *self.rcpt(recipient))
        self._set_timeout(_DATA_TIMEOUT)
        try:
            code, text = self.data(data)
        except smtplib.SMTPDataError as error:
            code, text = error.smtp_code, cast(bytes, error.smtp_error)
        self._check_reply("the email", code, text)

    def disconnect(self) -> None:
        """The email has been accepted, so nothing that happens now is a failure."""
        with suppress(OSError):
            self._set_timeout(_QUIT_TIMEOUT)
            self.quit()

    def _set_timeout(self, seconds: float) -> None:
        if self.sock:
            self.sock.settimeout(seconds)

    def _check_reply(self, what: str, code: int, text: bytes) -> None:
        if not 250 <= code <= 252:
            is_setup_error = code in _SETUP_ERROR_CODES or _SETUP_ERROR_TEXT.search(
                text.decode(errors="replace")
            )
            is_permanent = 500 <= code <= 599 and not is_setup_error
            raise SendError(self._describe_refusal(what, code, text), is_permanent=is_permanent)

    def _describe_refusal(self, what: str, code: int, text: bytes) -> str:
        """This goes to the log, so any address, link or password in the reply is hidden."""
        reply = text.decode(errors="replace")
        if self._smtp.password:
            reply = reply.replace(self._smtp.password, "[hidden]")
        words = ["[hidden]" if re.search("@|://", word) else word for word in reply.split()]
        reply = "".join(filter(str.isprintable, " ".join(words)))
        return f"the mail server refused {what}: {code} {reply[:300]}"
