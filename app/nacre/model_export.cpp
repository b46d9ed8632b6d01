#include "app/nacre/commands.h"

namespace nacre {

ExitStatus exportModel(const Arguments&) {
    return WrongUsage;
}

} // namespace nacre
