"""Installs a conda-forge package and its dependencies into a new prefix, on a machine without a conda client."""

import argparse
import asyncio
import os

from rattler import VirtualPackage, install, solve


async def create(prefix: str, package: str) -> None:
    records = await solve(["conda-forge"], [package], virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix")
    parser.add_argument("package")
    arguments = parser.parse_args()
    asyncio.run(create(arguments.prefix, arguments.package))
    # rattler's threads are still running, and Python has crashed while shutting down around them.
    os._exit(0)
