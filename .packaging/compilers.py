"""The two C compilers that can build the kernel: the machine's own, and Zig's from a wheel."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from copy import copy
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

ZIG_PACKAGE = "ziglang>=0.16,<0.18"  # 0.17 has no wheel for macOS 12.
FAILURES = (BaseError, CCompilerError, OSError, subprocess.CalledProcessError)

# With these GCC lays the kernel out as `exercise.py` ran it, which makes it a quarter faster.
GCC_MEASURING = ["-fprofile-generate"]
GCC_GUIDED = ["-fprofile-use", "-fprofile-partial-training", "-Wno-missing-profile"]
GCC_ON_ALL_CORES = ["-flto=auto"]
# Error paths make each accessor of the kernel look too large to inline by default.
GCC_INLINING = ["--param=early-inlining-insns=70"]
ZIG_INLINING = ["-mllvm", "-inline-threshold=600"]
# mypyc's C relies on integers that wrap, and results must not depend on fused multiplication.
ZIG_FLAGS = ["-O3", "-DNDEBUG", "-fwrapv", "-ffp-contract=off", "-fvisibility=hidden", "-s", "-w"]

PROBE = """\
#include <Python.h>
static PyModuleDef probe = {PyModuleDef_HEAD_INIT, "probe"};
PyMODINIT_FUNC PyInit_probe(void) { return PyModule_Create(&probe); }
"""
LOAD = """\
import sys
from importlib.util import module_from_spec, spec_from_file_location
module_from_spec(spec_from_file_location(*sys.argv[1:]))
"""


def system_compiler_works() -> bool:
    """Whether setuptools can build an extension here that this Python then loads."""
    with TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(PROBE)
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
            _load("probe", command.get_ext_fullpath("probe"))
        except FAILURES as error:
            print(f"No C compiler works here: {error}", file=sys.stderr)
            return False
    return True


def zig_would_work() -> bool:
    """Zig brings the C library's headers, but not Python's."""
    return _zig_target() is not None and Path(sysconfig.get_path("include"), "Python.h").exists()


def zig_binary() -> Path | None:
    """Not `python -m ziglang`: build isolation can hide the package from a child Python."""
    package = find_spec("ziglang")
    return Path(package.origin).with_name("zig") if package and package.origin else None


def _zig_target() -> str | None:
    """This Python's platform, if `ziglang` has a wheel for it. Naming it rules out CPU tuning."""
    # An Intel Python also runs on Arm Windows, where `machine` names the hardware.
    machine = sysconfig.get_platform() if sys.platform == "win32" else platform.machine()
    match machine.removeprefix("win-") if sys.maxsize > 2**32 else None:
        case "x86_64" | "amd64":
            processor = "x86_64"
        case "aarch64" | "arm64":
            processor = "aarch64"
        case _:
            return None
    match sys.platform:
        case "win32":
            return f"{processor}-windows-gnu"
        case "darwin" if int(platform.mac_ver()[0].partition(".")[0]) >= 12:
            return f"{processor}-macos"
        case "linux":
            is_glibc = platform.libc_ver()[0] == "glibc"
            return f"{processor}-linux-{'gnu.2.17' if is_glibc else 'musl'}"
    return None


def _load(name: str, file: str) -> None:
    """In a child, since a bad library may crash, and Windows cannot delete a loaded one."""
    subprocess.run([sys.executable, "-c", LOAD, name, os.path.abspath(file)], check=True)


class SystemBuild(build_ext):
    """Builds every extension or none: each module is a stub that needs the one large library."""

    may_fail = False

    def build_extensions(self) -> None:
        try:
            self.build_all()
        except FAILURES as error:
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            if not self.may_fail:
                raise
            self.warn(f"The kernel did not compile, so it is installed uncompiled: {error}")
            self.extensions = []

    def build_all(self) -> None:
        for extension in self.extensions:
            # A newer compiler's new warning must not cost its user the compiled kernel.
            flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
            extension.extra_compile_args = flags + (GCC_INLINING if "-O3" in flags else [])
        library = self.extensions[0]
        if "-O3" in library.extra_compile_args and self._has_guided_gcc():
            self.force = True
            self._build_with(library, GCC_MEASURING + GCC_ON_ALL_CORES)
            for stub in self.extensions[1:]:
                self.build_extension(stub)
            self._exercise()
            self._build_with(library, GCC_GUIDED + GCC_ON_ALL_CORES)
        else:
            super().build_extensions()

    def _has_guided_gcc(self) -> bool:
        """Clang, and GCC before 10, lack an option."""
        command = [*getattr(self.compiler, "compiler_so", []), "-Werror", *GCC_GUIDED[1:2]]
        probe = [*command, "-fsyntax-only", "-x", "c", os.devnull]
        return subprocess.run(probe, capture_output=True).returncode == 0

    def _build_with(self, library: Extension, flags: list[str]) -> None:
        flagged = copy(library)
        flagged.extra_compile_args = library.extra_compile_args + flags
        flagged.extra_link_args = library.extra_link_args + flags
        self.build_extension(flagged)

    def _exercise(self) -> None:
        """If it cannot run, as when building for another machine, the kernel is only slower."""
        for counts in Path(self.build_temp).rglob("*.gcda"):
            counts.unlink()
        with TemporaryDirectory() as folder:
            shutil.copytree("kernel", Path(folder, "cardsim/kernel"))
            Path(folder, "cardsim/__init__.py").touch()
            for extension in self.extensions:
                built = self.get_ext_fullpath(extension.name)
                shutil.copy(built, Path(folder, self.get_ext_filename(extension.name)))
            script = shutil.copy(Path(__file__).with_name("exercise.py"), folder)
            if subprocess.run([sys.executable, script]).returncode:
                self.warn("The kernel could not be run, so it is compiled without a profile.")


class ZigBuild(SystemBuild):
    """Calls Zig itself. The flags of setuptools and mypyc are another compiler's, such as MSVC."""

    def build_all(self) -> None:
        zig, target = zig_binary(), _zig_target()
        if zig is None or target is None or not zig_would_work():
            raise CCompilerError(
                f"Zig needs {ZIG_PACKAGE}, Python's headers (python3-dev on Debian), "
                "and 64-bit Linux, macOS or Windows."
            )
        with TemporaryDirectory() as folder:
            env = {**os.environ, "ZIG_GLOBAL_CACHE_DIR": folder, "ZIG_LOCAL_CACHE_DIR": folder}
            for extension in self.extensions:
                file = Path(self.get_ext_fullpath(extension.name))
                built = Path(folder, file.name)  # On Windows, Zig leaves other files beside it.
                command = [str(zig), "cc", "-target", target, *self._arguments(extension, target)]
                subprocess.run([*command, "-o", str(built)], env=env, check=True)
                file.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(built, file)
        library = self.extensions[0].name
        _load(library, self.get_ext_fullpath(library))

    def _arguments(self, extension: Extension, target: str) -> list[str]:
        includes = [f"-I{folder}" for folder in (*extension.include_dirs, *self.include_dirs)]
        arguments = ["-shared", *ZIG_FLAGS, *ZIG_INLINING, *includes, *extension.sources]
        if "windows" in target:
            folders = [f"-L{folder}" for folder in self.library_dirs if os.path.isdir(folder)]
            python = f"-lpython{sysconfig.get_config_var('py_version_nodot')}"
            if sysconfig.get_config_var("Py_GIL_DISABLED"):
                arguments, python = [*arguments, "-DPy_GIL_DISABLED=1"], f"{python}t"
            # Unless told, pyconfig.h gives 32-bit sizes to any compiler but MSVC.
            return [*arguments, "-DMS_WIN64=", *folders, python]
        if "macos" in target:
            return [*arguments, "-undefined", "dynamic_lookup"]
        # Debian's pyconfig.h includes the real one by a path from /usr/include.
        return [*arguments, "-idirafter", str(Path(sysconfig.get_path("include")).parent)]
