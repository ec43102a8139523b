#include "adapters.h"

const CollisionPeer BULLET_PEER = {.name = "Bullet", .missing = "install libbullet-dev"};
