"""Builds the browser client, and the hot modules: every `.py` that has a `.pxd` beside it."""

import os
import platform
import runpy
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

HEADERS = sorted(Path("src").rglob("*.h"))

DIRECTIVES = {
    "language_level": 3,
    "cdivision": True,
    "auto_pickle": False,
    # Plain built-in methods are the cheapest to call; the clinic format keeps their signatures.
    "binding": False,
    "embedsignature": True,
    "embedsignature.format": "clinic",
}


def extension(source: Path) -> Extension:
    name = ".".join(source.relative_to("src").with_suffix("").parts)
    flags = ["-O3", "-g0"]
    # `cpu` checks for the baseline at import, so it must itself run on any processor.
    if platform.machine().lower() in ("x86_64", "amd64") and source.stem != "cpu":
        flags.append("-march=x86-64-v2")
    return Extension(
        name,
        [source.as_posix()],
        include_dirs=[header.parent.as_posix() for header in HEADERS],
        depends=[*(header.as_posix() for header in HEADERS), "setup.py"],
        extra_compile_args=flags,
        # Forced inlining specialises a function for each constant argument, as a template would.
        define_macros=[("CYTHON_INLINE", "inline __attribute__((always_inline))")],
    )


class BuildInParallel(build_ext):
    """Translates and compiles on every core, and only what has changed."""

    def run(self) -> None:
        from Cython.Build import cythonize

        self.parallel = os.cpu_count() or 1
        if self.inplace:
            # An editable install would use a temporary folder, and `make` would compile again.
            self.build_lib, self.build_temp = "build/inplace", "build/objects"
        translated = cythonize(
            self.extensions,
            build_dir="build/c",
            include_path=["src"],
            compiler_directives=DIRECTIVES,
            nthreads=self.parallel,
            quiet=True,
        )
        sources = {module.name: module.sources for module in translated}
        for module in self.extensions:
            module.sources = sources[module.name]
        super().run()


class BuildWithClient(build_py):
    def run(self) -> None:
        super().run()
        root = "src" if self.editable_mode else self.build_lib
        runpy.run_path("tools/building/client.py")["bundle"](Path(root, "regence/server/static"))


if __name__ == "__main__":
    hot = sorted(path for path in Path("src").rglob("*.py") if path.with_suffix(".pxd").exists())
    setup(
        ext_modules=[extension(path) for path in hot],
        cmdclass={"build_ext": BuildInParallel, "build_py": BuildWithClient},
    )
