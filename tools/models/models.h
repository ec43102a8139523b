// Each writes one file of models/.
#pragma once

#include "writer.h"

void write_tank(Writer *w);
void write_tank_materials(Writer *w);

void write_angel(Writer *w);
void write_devil(Writer *w);

void write_gun(Writer *w);
void write_fork(Writer *w);
void write_spear(Writer *w);
void write_heart(Writer *w);
void write_bomb(Writer *w);
void write_arrow(Writer *w);
void write_boot(Writer *w);
void write_tower_materials(Writer *w);

void write_valley(Writer *w);
