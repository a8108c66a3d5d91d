// Throng for C++20: the C API with owning handles, spans and exceptions. It adds no behaviour, so the
// comments of throng.h are its reference. Include this header; those below are its chapters.
//
// Errors   A status below 0 is thrown as throng::Error.
// Handles  Each moves but is not copied. A call on one that was moved from or closed throws.
//          `get()` gives the C handle, for mixing the two APIs.
// Lists    A query returns a new vector, or fills a Buffer of yours and returns the part that it filled.
#pragma once

#include "base.hpp"      // errors, buffers, versions
#include "commands.hpp"  // a function for each verb, and batches
#include "replays.hpp"   // recorders, replays and diffs
#include "rules.hpp"     // scenarios, tables and maps
#include "watch.hpp"     // what a player would call a bug
#include "world.hpp"     // stepping, commanding, querying and saving
