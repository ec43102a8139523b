// How a bird holds itself: it points where it goes, banks into its turns, and flaps (B2).
#pragma once

#include "core/axes.h"
#include "scenes/flock/agent.h"

/// Points a new agent along its direction.
void pose_begin(Particle *agent);

/// Moves its pose on by a step.
void pose_follow(Particle *agent);

/// Where the pose takes a model's left wing, back and beak: its x, y and z.
Axes pose_axes(const Pose *pose);
