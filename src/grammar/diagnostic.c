#include "grammar/diagnostic.h"

const char *const SEVERITY_NAMES[SEVERITY_COUNT] = {"none", "note", "warning", "fatal"};

/* Costs are left out of these texts: they are data, and the example shows them. */
const CodeInfo CODES[CODE_COUNT] = {
    [CODE_MISSING_LINK_PANEL] =
        {
            .name = "missing-link-panel",
            .severity = SEVERITY_FATAL,
            .rule = "A book that has any pages has its Link Panel in slot 0.",
            .remedy = "Put a Link Panel first.",
            .example = "terrain/flat\n",
        },
    [CODE_EXTRA_LINK_PANEL] =
        {
            .name = "extra-link-panel",
            .severity = SEVERITY_FATAL,
            .rule = "A Link Panel can stand in slot 0 only.",
            .remedy = "Remove it, or move it to the front if the book has no other.",
            .example = "link_panel\nterrain/flat\nlink_panel\n",
        },
    [CODE_TOO_MANY_PAGES] =
        {
            .name = "too-many-pages",
            .severity = SEVERITY_FATAL,
            .rule = "The Binder has a fixed number of slots after the Link Panel's. A Blank Page "
                    "takes one like any other.",
            .remedy = "Remove pages until the book fits. Blank and overridden pages can go without "
                      "changing the Age.",
            .example = "link_panel\nfeature/caves x253\n",
        },
    [CODE_UNKNOWN_PAGE] =
        {
            .name = "unknown-page",
            .severity = SEVERITY_FATAL,
            .rule = "Each line names exactly one page of the catalog, by its ID, its name or the "
                    "last part of its ID.",
            .remedy = "Correct the spelling, write the full ID, or load the pack that has the page "
                      "with --pack.",
            .example = "link_panel\nEternal Strom\n",
        },
    [CODE_DISPLAY_ONLY_PAGE] =
        {
            .name = "display-only-page",
            .severity = SEVERITY_FATAL,
            .rule = "A page that is defined in schema 1 has a name but no semantics, so it cannot "
                    "be bound.",
            .remedy = "Remove the page, or have its pack define it in schema 2.",
            .example = "link_panel\nexample:faulty/old_moon\n",
            .example_needs = "the example pack",
        },
    [CODE_MISSING_MOD] =
        {
            .name = "missing-mod",
            .severity = SEVERITY_FATAL,
            .rule = "A page can require other mods. The season pages require Serene Seasons.",
            .remedy = "If the server has the mod, name it in a \"mods:\" line or with --mod. "
                      "Otherwise remove the page.",
            .example = "link_panel\nseason/winter\n",
        },
    [CODE_UNSUPPORTED_EFFECT] =
        {
            .name = "unsupported-effect",
            .severity = SEVERITY_FATAL,
            .rule = "The mod refuses a page whose effect it cannot produce: the four Directions, "
                    "which would tilt the sun, and any role or value that it does not know.",
            .remedy = "Remove the page.",
            .example = "link_panel\nangle/north\ncelestial/sun\n",
        },
    [CODE_MISSING_PROFILE] =
        {
            .name = "missing-profile",
            .severity = SEVERITY_FATAL,
            .rule = "A terrain page names a runtime profile, which must be loaded.",
            .remedy = "Load the pack that defines the profile, or write another terrain.",
            .example = "link_panel\nexample:faulty/lost_world\n",
            .example_needs = "the example pack",
        },
    [CODE_MISSING_REGISTRY_ENTRY] =
        {
            .name = "missing-registry-entry",
            .severity = SEVERITY_FATAL,
            .rule = "A page's biome or block must be registered, and so must the noise, biome "
                    "preset and dimension type of its profile.",
            .remedy = "Load the pack or mod that registers it, or remove the page.",
            .example = "link_panel\nexample:faulty/sunken_glade\n",
            .example_needs = "the example pack",
        },
    [CODE_MISPLACED_MODIFIER] =
        {
            .name = "misplaced-modifier",
            .severity = SEVERITY_WARNING,
            .repaired = true,
            .rule = "A Length or Phase page belongs before a sun. With no sun after it, it still "
                    "applies, at a cost.",
            .remedy = "Move it before the sun, or add a sun after it.",
            .example = "link_panel\ncelestial/sun\nperiod/half\n",
        },
    [CODE_OUT_OF_ORDER] =
        {
            .name = "out-of-order",
            .severity = SEVERITY_WARNING,
            .repaired = true,
            .rule = "Pages go in the order of their stages. A page that follows one of a later "
                    "stage still applies, at a cost. So one page too early makes every page that "
                    "it skipped pay.",
            .remedy = "Move the page up. `binder explain` shows the order, and `binder fix` sorts "
                      "the whole book.",
            .example = "link_panel\nweather/rain\nterrain/flat\n",
        },
    [CODE_DUPLICATE_CHOICE] =
        {
            .name = "duplicate-choice",
            .severity = SEVERITY_WARNING,
            .repaired = true,
            .rule = "Terrain, biome distribution, weather, season, lighting, sky and sun take one "
                    "page each. Saying the same again adds nothing but instability.",
            .remedy = "Remove one of the two.",
            .example = "link_panel\nweather/rain\nweather/rain\n",
        },
    [CODE_CONFLICTING_CHOICE] =
        {
            .name = "conflicting-choice",
            .severity = SEVERITY_WARNING,
            .repaired = true,
            .rule = "Terrain, biome distribution, weather, season, lighting, sky and sun take one "
                    "page each. Of several, the last wins and the others do nothing.",
            .remedy = "Remove the one that you do not want.",
            .example = "link_panel\nweather/rain\nweather/snow\n",
        },
    [CODE_SURPLUS_BIOMES] =
        {
            .name = "surplus-biomes",
            .severity = SEVERITY_WARNING,
            .repaired = true,
            .rule = "Native Biome Distribution ignores every biome page, and Single ignores all "
                    "but the first. The book pays once.",
            .remedy = "Remove the ignored biomes, or choose a distribution that takes several.",
            .example = "link_panel\nbiome/plains\nbiome/desert\ncontroller/single\n",
        },
    [CODE_BRIGHT_LIGHTING] =
        {
            .name = "bright-lighting",
            .severity = SEVERITY_WARNING,
            .rule = "Every Bright Lighting page has a cost, even one that a later page overrides.",
            .remedy = "Accept the cost, or write another lighting.",
            .example = "link_panel\nlighting/bright\n",
        },
    [CODE_REPEATED_STRUCTURE] =
        {
            .name = "repeated-structure",
            .severity = SEVERITY_WARNING,
            .rule = "Each page of a structure adds its vanilla rate once more. The first few pages "
                    "are free, and each further one has a cost. Dungeons are always free.",
            .remedy = "Accept the cost, or remove the page.",
            .example = "link_panel\nstructure/villages x4\n",
        },
    [CODE_MATERIAL_MISMATCH] =
        {
            .name = "material-mismatch",
            .severity = SEVERITY_FATAL,
            .rule = "A block or fluid is attached to the feature or structure right after it, "
                    "which must take that kind of material. Lakes take fluids; Rocks, Spheres, "
                    "Spikes, Obelisks, Tendrils and Floating Islands take blocks.",
            .remedy = "Put a feature that takes it right after it, or remove it.",
            .example = "link_panel\nblock/stone\nfeature/surface_lakes\n",
        },
    [CODE_UNPAIRED_MATERIAL] =
        {
            .name = "unpaired-material",
            .severity = SEVERITY_NOTE,
            .rule = "A block or fluid with no feature right after it gets one from the seed. It "
                    "does not change the ground or the sea.",
            .remedy = "To choose the feature, write it right after the material.",
            .example = "link_panel\nblock/obsidian\n",
        },
    [CODE_TERRAIN_MISMATCH] =
        {
            .name = "terrain-mismatch",
            .severity = SEVERITY_FATAL,
            .rule = "A feature needs ground that suits it. Most need an open surface; Caves and "
                    "Ravines also suit a Cave World, Crystal Formations a Flat World, and the Star "
                    "Fissure every terrain.",
            .remedy = "Remove the page, or change the terrain. With no terrain page, the seed "
                      "picks one that suits.",
            .example = "link_panel\nterrain/flat\nfeature/caves\n",
        },
    [CODE_NO_TERRAIN] =
        {
            .name = "no-terrain",
            .severity = SEVERITY_FATAL,
            .rule =
                "A book without a terrain page needs at least one loaded profile that suits all of "
                "its pages. Only a pack that replaces the built-in profiles can leave none.",
            .remedy = "Remove the features that no profile suits, or load a pack with a profile "
                      "that does.",
            .example = "link_panel\nfeature/trees\n",
            .example_needs = "a pack that gives every profile void ground",
        },
    [CODE_NEEDS_SURFACE_BIOME] =
        {
            .name = "needs-surface-biome",
            .severity = SEVERITY_FATAL,
            .rule = "Flowers, Trees and Huge Trees need an Overworld biome that is not a cave, "
                    "either written or left for the seed to add.",
            .remedy = "Add such a biome, or remove the page.",
            .example = "link_panel\nbiome/nether_wastes\ncontroller/single\nfeature/trees\n",
        },
    [CODE_BIOME_OVERRIDE] =
        {
            .name = "biome-override",
            .severity = SEVERITY_WARNING,
            .rule =
                "A written structure appears even if the Age has none of its biomes, but then each "
                "of its pages has a cost. Where the seed adds biomes, it adds suitable ones first.",
            .remedy = "Write one of the structure's biomes. It then stands only there, so the more "
                      "biomes share the land, the rarer it is.",
            .example = "link_panel\nbiome/ocean\ncontroller/single\nstructure/villages\n",
        },
    [CODE_INCOMPLETE] =
        {
            .name = "incomplete",
            .severity = SEVERITY_WARNING,
            .rule = "A complete book has a terrain, a biome distribution with enough biomes, "
                    "weather, lighting and a sun. The seed fills in what is missing, at no cost.",
            .remedy =
                "Write the missing page, or leave it to chance. `binder odds` shows what may come.",
            .example = "link_panel\nterrain/standard\nbiome/plains\ncontroller/single\nlighting/"
                       "normal\ncelestial/sun\n",
        },
};
