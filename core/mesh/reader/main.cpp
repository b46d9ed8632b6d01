// nacre-model-reader PARENT: reads the model whose path is its standard input, and sends it to its standard output.
// PARENT is the id of the process that started it: see core/mesh/foreign_file.h.
#include "core/base/files.h"
#include "core/mesh/foreign_wire.h"
#include "core/mesh/reader/read_model.h"

#include <QFile>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#ifdef __linux__
#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#endif

namespace {

/// It ends with its parent, leaves no core file, and is the first to go when the system runs out of memory.
void becomeExpendable([[maybe_unused]] std::string_view parent) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (std::to_string(getppid()) != parent) {
        std::_Exit(EXIT_FAILURE);
    }
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    std::ofstream("/proc/self/oom_score_adj") << "1000";
#endif
}

} // namespace

int main(int argc, char** argv) {
    using namespace nacre;
    if (argc != 2) {
        std::cerr << "Nacre starts this program itself, to read a model.\n";
        return 2;
    }
    becomeExpendable(argv[1]);
    // Some of Assimp's readers print, which must not get into the answer.
    QFile answer;
    answer.open(dup(fileno(stdout)), QIODevice::WriteOnly);
    dup2(fileno(stderr), fileno(stdout));

    const std::string file{std::istreambuf_iterator<char>(std::cin), {}};
    readModel(fromUtf8(file), [&](const ForeignModel& model) {
        sendModel(model, answer);
        // Freeing a large scene piece by piece would take a fifth as long as reading it.
        std::_Exit(answer.flush() ? EXIT_SUCCESS : EXIT_FAILURE);
    });
}
