// What Ctrl-C and other requests to end the program do.
#pragma once

namespace throng::cli {

// After this, a first Ctrl-C only makes was_interrupted() true, so that a job can leave whole files.
void catch_interrupt();
bool was_interrupted();

// Names the file to remove if a signal ends the program, or with nullptr none. The text must last until
// the next call.
void remove_on_signal(const char* path);

}  // namespace throng::cli
