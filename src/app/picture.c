#include "app/picture.h"

#include "app/frame.h"
#include "core/output.h"
#include "render/gl.h"
#include "render/image.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool picture_check(Session *session, Error *error) {
    return image_check_support(error) && session_start_graphics(session, error);
}

static bool capture(Session *session, const Image *image, Error *error) {
    const Size size = image->size;
    Canvas *canvas = session->canvas;
    // A window's back buffer will do in place of a target; a headless run has none.
    if (!target_create(&canvas->destination, size, 0) && session->host->start_graphics != NULL) {
        return FAIL(error, "OpenGL cannot make a picture of %dx%d", size.width, size.height);
    }
    canvas->is_for_picture = true;
    frame_draw(session, false, glFinish);
    canvas->is_for_picture = false;
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    target_destroy(&canvas->destination);
    // Blending leaves its own values in the alpha channel.
    for (int i = 0; i < size.width * size.height; i++) {
        image->pixels[i].a = 0xFF;
    }
    return true;
}

static bool write_png(const Image *image, const char *name, Error *error) {
    Output output;
    if (!output_open(&output, name, error)) {
        return false;
    }
    if (!image_write(image, output.stream, error)) {
        output_is_sound(&output, error); // a full disk is a better reason than libpng's
        output_abandon(&output);
        return false;
    }
    return output_commit(&output, error);
}

bool picture_save(Session *session, const char *name, Error *error) {
    if (!picture_check(session, error)) {
        return false;
    }
    const Size size = session->size;
    const Image image = {size, calloc((size_t)size.width * (size_t)size.height, sizeof(Colour))};
    if (image.pixels == NULL) {
        return FAIL(error, "not enough memory for a picture of %dx%d", size.width, size.height);
    }
    const bool saved = capture(session, &image, error) && write_png(&image, name, error);
    free(image.pixels);
    return saved;
}

bool picture_save_numbered(Session *session, Error *error) {
    // Creating the file with "x" claims its name, even against another copy of the program.
    Word name;
    FILE *claim = NULL;
    for (int number = 1; claim == NULL; number++) {
        name = word_format("fountain-%03d.png", number);
        claim = fopen(name.text, "wx");
        if (claim == NULL && errno != EEXIST) {
            return FAIL(error, "cannot write %s: %s", name.text, strerror(errno));
        }
    }
    fclose(claim);
    if (!picture_save(session, name.text, error)) {
        remove(name.text);
        return false;
    }
    session_announce(session, "screenshot: %s", name.text);
    return true;
}
