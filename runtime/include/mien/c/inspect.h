#ifndef MIEN_C_INSPECT_H
#define MIEN_C_INSPECT_H

#include "mien/c/base.h"

#endif
