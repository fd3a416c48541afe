"""A project outside quod uses the library, installed and fetched."""

import json
import os
import shlex
import shutil
import unittest

from installed import SCRATCH, SOURCE, prefix, run


class Library(unittest.TestCase):
    def build_consumer(self, name, *options):
        project = shutil.copytree(SOURCE / "tests/install/consumer", SCRATCH / name)
        build = project / "build"
        run("cmake", "-S", project, "-B", build, "-G", "Ninja", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options)
        run("cmake", "--build", build, "--parallel", os.cpu_count(),
            env={**os.environ, "CCACHE_BASEDIR": str(project)})
        self.assertEqual(run(build / "consumer"), "prime 0, proved 1\ncells 12, proved 1\n")

        units = json.loads((build / "compile_commands.json").read_text())
        [own] = [unit["command"] for unit in units if unit["file"] == str(project / "main.cpp")]
        flags = {word for word in shlex.split(own) if word.startswith("-") and not word.startswith("-I")}
        self.assertLessEqual(flags, {"-std=gnu++20", "-isystem", "-o", "-c"})
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", (build / "CMakeCache.txt").read_text())
        return build

    def test_find_package(self):
        for compiler in ["g++", "clang++-19"]:
            self.build_consumer(compiler, f"-DCMAKE_PREFIX_PATH={prefix()}", f"-DCMAKE_CXX_COMPILER={compiler}")

    def test_fetch_content_builds_only_the_library(self):
        # A repository of the files as they are now, committed or not.
        origin = shutil.copytree(SOURCE, SCRATCH / "origin", ignore=shutil.ignore_patterns(".git", "build"))
        run("git", "init", "--initial-branch=main", cwd=origin)
        run("git", "add", ".", cwd=origin)
        run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "--message=Copy", cwd=origin)
        build = self.build_consumer("fetched", f"-DQUOD_URL={origin.as_uri()}",
                                    "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")
        targets = run("ninja", "-C", build, "-t", "targets", "all")
        self.assertIn("libquod.a", targets)
        for unwanted in ["quod_tests", "quod_program", "quod_bench"]:
            self.assertNotIn(unwanted, targets)
        self.assertNotIn("libquod.a", "".join(file.read_text() for file in build.rglob("cmake_install.cmake")))

    def test_each_public_header_stands_alone(self):
        headers = sorted((prefix() / "include/quod").glob("*.hpp"))
        self.assertTrue(headers)
        for header in headers:
            run("g++", "-std=c++20", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only",
                "-I", prefix() / "include", "-x", "c++", "-", input=f"#include <quod/{header.name}>\n")
