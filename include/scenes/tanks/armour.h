// How a tank is drawn: a model, fitted to the size that the rules give it, and jointed into a hull,
// a turret and a gun.
#pragma once

#include "render/model.h"
#include "scenes/tanks/tank.h"

/// See model_read. The last is there so that a machine gun is not taken for the gun.
#define ARMOUR_ROLES "turret,gun,barrel,cannon,machine"

typedef enum Joint { JOINT_HULL, JOINT_TURRET, JOINT_GUN, JOINT_COUNT } Joint;

/// How a model is brought to a tank's own coordinates.
typedef struct Mounting {
    const Model *model;
    bool is_jointed; ///< if not, it is all hull
    Vec3 foot;       ///< in the model, and what comes to the origin
    float turn;      ///< degrees about y, to face it forward
    float scale;
    float height;             ///< of the hull, once fitted
    Vec3 pivots[JOINT_COUNT]; ///< likewise
} Mounting;

/// All zeros needs armour_load.
typedef struct Armour {
    Model stock;    ///< ours
    Mounting body;  ///< the user's model, or else ours
    Mounting spare; ///< ours, whose turret and gun go on a body that has none
    float reach;    ///< from a tank's centre, of any part of it however it is turned
} Armour;

/// `users` has no parts if there is no such model, and must outlive `armour`.
bool armour_load(Armour *armour, const Model *users, Error *error);

void armour_free(Armour *armour);

/// A ball that holds whatever is drawn for `tank`.
static inline Sphere armour_bounds(const Armour *armour, const Tank *tank) {
    return (Sphere){tank_centre(tank), armour->reach};
}

/// `colour` is its player's, and `recoil` how far back the gun has slid. With no `canvas` it draws
/// only the shape, for a shadow.
void armour_draw(const Armour *armour, const Tank *tank, Colour colour, float recoil,
                 Canvas *canvas);
