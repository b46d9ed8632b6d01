#include "app/nacre/commands.h"

namespace nacre {

Command convertCommand() {
    return {"convert", "PATH", "", {}, [](const Arguments&) { return WrongUsage; }};
}

} // namespace nacre
