#include "render/model.h"

#include "core/assets.h"
#include "core/hash.h"
#include "render/gl.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

bool model_read_asset(Model *model, const char *name, const char *roles, Error *error) {
    char path[PATH_MAX];
    asset_find("models", name, "obj", path);
    return model_read(model, path, roles, error);
}

/// A file's name, with no folder and no ending.
static Word stem_of(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash == NULL ? path : slash + 1;
    return word_format("%.*s", (int)strcspn(name, "."), name);
}

/// The program's own models get their textures as the rest of it does, so a user can replace either
/// without the other.
static bool find_asset_texture(const char *model_name, const char *path, char found[PATH_MAX]) {
    return asset_find("models", stem_of(model_name).text, "obj", found) &&
           strcmp(found, model_name) == 0 &&
           asset_find("textures", stem_of(path).text, "png", found);
}

/// A model often names its textures as they were on its maker's machine, so this tries ever
/// shorter endings of `path`, from the model's own folder.
static void find_texture(const char *model_name, const char *path, char found[PATH_MAX]) {
    const char *slash = strrchr(model_name, '/');
    const int folder = slash == NULL ? 0 : (int)(slash + 1 - model_name);
    for (bool is_whole = true;; is_whole = false) {
        const int prefix = is_whole && path[0] == '/' ? 0 : folder;
        snprintf(found, PATH_MAX, "%.*s%s", prefix, model_name, path);
        for (char *back = found + prefix; (back = strchr(back, '\\')) != NULL;) {
            *back = '/';
        }
        const char *divider = strpbrk(path, "/\\");
        if (access(found, F_OK) == 0 || divider == NULL) {
            return;
        }
        path = divider + 1;
    }
}

int model_add_skin(Model *model, const char *name, const char *path, const Array *packed) {
    const uint64_t hash =
        hash_add(hash_add(HASH_START, name, strlen(name) + 1), path, strlen(path));
    const Word key = word_format("%016" PRIx64, hash);
    int number = 0;
    while (number < model->skin_count && strcmp(model->skins[number].key.text, key.text) != 0) {
        number++;
    }
    if (number == MODEL_MOST_SKINS) {
        warn("%s has over %d textures; going on without %s", name, MODEL_MOST_SKINS, path);
        return -1;
    }
    Skin *skin = &model->skins[number];
    if (number == model->skin_count) {
        char found[PATH_MAX];
        Error error;
        model->skin_count++;
        *skin = (Skin){.key = key};
        if (!find_asset_texture(name, path, found)) {
            find_texture(name, path, found);
        }
        if (packed != NULL ? !image_decode(&skin->image, packed, "a texture inside it", &error)
                           : !image_read(&skin->image, found, &error)) {
            skin->image = (Image){0};
            warn("%s: %s; going on without it", name, error.message);
        }
    }
    return skin->image.pixels == NULL ? -1 : number;
}

void model_free(Model *model) {
    ModelPart *parts = model->parts.items;
    for (size_t i = 0; i < model->parts.count; i++) {
        mesh_free(&parts[i].mesh);
    }
    for (int i = 0; i < model->skin_count; i++) {
        free(model->skins[i].image.pixels);
    }
    array_free(&model->parts);
    model->skin_count = 0;
}

void model_draw_part(const Model *model, const ModelPart *part, Colour tint, Canvas *canvas) {
    const Vertex *vertices = part->mesh.vertices.items;
    canvas->tinted.count = 0;
    Colour *colours = array_extend(&canvas->tinted, part->mesh.vertices.count, sizeof *colours);
    if (colours == NULL) {
        return;
    }
    for (size_t i = 0; i < part->mesh.vertices.count; i++) {
        colours[i] = colour_multiply(vertices[i].colour, tint);
    }
    canvas_use_surface(canvas, (Surface){NULL, part->material});
    if (part->skin >= 0 && canvas->style.textures) {
        const Skin *skin = &model->skins[part->skin];
        textures_use(&canvas->textures, skin->key.text, &skin->image, canvas->filter);
    }
    vertices_bind(vertices);
    glColorPointer(4, GL_UNSIGNED_BYTE, 0, colours);
    glDrawElements(GL_TRIANGLES, (GLsizei)part->mesh.triangles.count, GL_UNSIGNED_INT,
                   part->mesh.triangles.items);
}
