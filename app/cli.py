"""The `halfpoint` command."""

import argparse
import errno
import os
import socket
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version

from app import create_app
from app.server import serve
from app.web.config import SettingError


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"enter a whole number from {lowest} to {highest}, not {text!r}")
        return int(text)

    return read


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="halfpoint", description="Chess calculators that show the working.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('halfpoint')}")
    serving = parser.add_subparsers(required=True, metavar="serve").add_parser("serve", help="serve the site")
    serving.add_argument("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
    serving.add_argument(
        "--port",
        type=_whole_number(1, 65535),
        default=os.environ.get("PORT") or "8000",
        help="port to listen on (default: $PORT, or 8000)",
    )
    serving.add_argument("--workers", type=_whole_number(1, 256), default=1, help="processes (default: 1)")
    return parser


def _free_address(host: str, port: int) -> str:
    """The numeric address for `host`. Granian would share a used port silently, so it is tried first."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        socket.create_server(address[:2], family=family).close()
    except (socket.gaierror, UnicodeError):
        sys.exit(f"halfpoint: {host!r} is not a known address. Try --host 127.0.0.1.")
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            sys.exit(f"halfpoint: port {port} is already in use on {host}. Choose another with --port.")
        sys.exit(f"halfpoint: cannot listen on {host}, port {port}: {fault.strerror}")
    return str(address[0])


def main(argv: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(argv)
    try:
        create_app()
    except SettingError as fault:
        sys.exit(f"halfpoint: {fault}")
    address = _free_address(options.host, options.port)
    shown = f"[{address}]" if ":" in address else address
    print(f"Halfpoint is at http://{shown}:{options.port}/ (Ctrl+C stops it)", flush=True)
    serve(address, options.port, options.workers)
