// The commands of the `nacre` program.
#pragma once

#include "app/options/command_line.h"

namespace nacre {

Command editorCommand();
Command importCommand();
Command renderCommand();
Command bakeCommand();
Command variantsCommand();
Command checkCommand();
Command schemaCommand();
Command exportCommand();
Command inspectCommand();
Command shadersCommand();

} // namespace nacre
