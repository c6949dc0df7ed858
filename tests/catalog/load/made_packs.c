#include "tests/catalog/load/made_packs.h"

#include "base/io/archives.h"
#include "base/text/text.h"
#include "catalog/lookup.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <png.h>

#define ARENA fixture_arena()

enum { PIXEL_DIGITS = 8, PIXEL_BYTES = 4 };

Bytes made_png(const uint32_t *pixels, int32_t width, int32_t height)
{
    const int32_t count = PIXEL_BYTES * width * height;
    uint8_t *channels = NEW(uint8_t, count);
    for (int32_t i = 0; i < count; i++)
        channels[i] = (uint8_t)(pixels[i / PIXEL_BYTES] >> (24 - 8 * (i % PIXEL_BYTES)));
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *data = NEW(char, size);
    require(png_image_write_to_memory(&image, data, &size, 0, channels, 0, NULL));
    free(channels);
    return (Bytes){data, size};
}

static Bytes png_of(const char *digits)
{
    const int32_t width = (int32_t)strlen(digits) / PIXEL_DIGITS;
    uint32_t *pixels = ARENA_NEW(ARENA, uint32_t, width);
    for (int32_t i = 0; i < width; i++, digits += PIXEL_DIGITS)
        pixels[i] = (uint32_t)strtoul(text_slice(ARENA, digits, PIXEL_DIGITS), NULL, 16);
    return made_png(pixels, width, 1);
}

static BundledFile file_of(const cJSON *file)
{
    const char *path = file->string;
    Bytes bytes = {0};
    if (cJSON_IsObject(file) && (text_ends_with(path, ".zip") || text_ends_with(path, ".jar"))) {
        BundledFile *members = ARENA_NEW(ARENA, BundledFile, cJSON_GetArraySize(file) + 1);
        BundledFile *next = members;
        for (const cJSON *member = file->child; member; member = member->next)
            *next++ = file_of(member);
        bytes = zip_pack(members);
    } else if (cJSON_IsString(file) && text_ends_with(path, ".png") && *file->valuestring) {
        bytes = png_of(file->valuestring);
    } else {
        bytes.data =
            cJSON_IsString(file) ? text_copy(NULL, file->valuestring) : json_print(file, false);
        bytes.size = strlen(bytes.data);
    }
    return (BundledFile){path, fixture_keep(bytes.data), bytes.size};
}

const char *made_tree(const char *folder, const cJSON *files)
{
    for (const cJSON *item = files->child; item; item = item->next) {
        const BundledFile file = file_of(item);
        fixture_bytes(TEXT_JOIN(ARENA, folder, "/", file.path), file.data, file.size);
    }
    return fixture_path(folder);
}

const char *made_files(const char *folder, const char *text)
{
    char *json = TEXT_JOIN(ARENA, "{", text, "}");
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    return made_tree(folder, parsed_json(json));
}

static void release(void *catalog)
{
    catalog_free(catalog);
}

MadeCatalog made_load(const char *path, CatalogRequest request)
{
    StringList packs = {0};
    StringList messages = {0};
    Error error;
    strings_add(&packs, path);
    request.packs = &packs;
    Catalog *catalog = catalog_load_request(&request, &messages, &error);
    if (catalog)
        arena_adopt(ARENA, catalog, release);
    else
        strings_add(&messages, error.message);
    const MadeCatalog made = {catalog, strings_join(ARENA, &messages, "\n")};
    strings_free(&packs);
    strings_free(&messages);
    return made;
}

MadeCatalog made_catalog(const char *text)
{
    static int32_t count;
    return made_load(made_files(text_format(ARENA, "made-%d", ++count), text), (CatalogRequest){0});
}

const char *made_page(const Catalog *catalog, const char *text)
{
    require(catalog);
    const PageIndex page = lookup_page(catalog, text);
    return page == NONE ? "?" : catalog->pages[page].id;
}

static int32_t value_of(const Catalog *catalog, Role role, const char *id)
{
    require(catalog);
    const int32_t value = catalog_find_value(catalog, role, id);
    require(value != NONE);
    return value;
}

const Biome *made_biome(const Catalog *catalog, const char *id)
{
    const int32_t index = value_of(catalog, ROLE_BIOME, id);
    return &catalog->biomes[index];
}

const Material *made_material(const Catalog *catalog, const char *id)
{
    const int32_t index = value_of(catalog, ROLE_MATERIAL, id);
    return &catalog->materials[index];
}

bool made_hosts(const Catalog *catalog, const char *biome, const char *structure)
{
    return made_biome(catalog, biome)->meets >> value_of(catalog, ROLE_STRUCTURE, structure) & 1U;
}
