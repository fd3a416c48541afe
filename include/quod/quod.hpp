// Every problem, and what holds for all of them. A problem's own header can be included alone.
//
// Each namespace has an Instance, a Solution and three functions:
//
//   solve(instance, budget)               the answer
//   solve_with_witness(instance, budget)  the same answer, with the evidence that verify needs
//   verify(instance, claim, budget)       a Verdict on any Solution, however wrong
//
// They keep no state and do no I/O, so any number of threads may call them at once. Each throws
// InvalidInstance if the instance breaks what its members' comments ask, and OutOfBudget at a limit
// of the Budget. Indices count from 0. Where an Instance has a `question`, the members of the
// Solution that answer another one are empty.
//
// Code keeps compiling and keeps its meaning, unless CHANGELOG.md has an upgrade step. A release
// may add headers, functions, enumerators at the end of an enum, and members at the end of a
// struct, with defaults that change nothing. It may widen limits, and pick another of several right
// answers or witnesses. So give a switch a default, take no struct apart by a structured binding,
// and compile again when you upgrade.
#pragma once

#include "quod/automaton.hpp"
#include "quod/blocks.hpp"
#include "quod/capture.hpp"
#include "quod/company.hpp"
#include "quod/cubic.hpp"
#include "quod/ginkgo.hpp"
#include "quod/hidato.hpp"
#include "quod/light.hpp"
#include "quod/numbrix.hpp"
#include "quod/outlier.hpp"
#include "quod/rush.hpp"
#include "quod/sliding.hpp"
#include "quod/snake.hpp"
#include "quod/spacing.hpp"
#include "quod/stylish.hpp"
#include "quod/table_store.hpp"
#include "quod/weights.hpp"
#include "quod/zip.hpp"
