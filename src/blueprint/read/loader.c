#include "blueprint/read/loader.h"

#include "base/text/spelling.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "blueprint/read/domains.h"
#include "blueprint/read/expression.h"
#include "blueprint/runtime/function.h"
#include "blueprint/runtime/undefined.h"

#include <stdlib.h>

typedef struct Change {
    Symbol *symbol;
    Definition before;
} Change;

typedef struct FileLoader {
    Library *library;
    Fault *fault;
    ExpressionParser parser;
    Scanner *scanner; /* the parser's */

    Blueprint *open; /* between @blueprint and @end */
    LIST_OF(Property) properties;
    Table property_names;

    LIST_OF(Change) changes; /* to undo on a fault */
} FileLoader;

/* Notes what the symbol means, and returns that for the caller to change. */
static Definition *redefine(FileLoader *loader, Symbol *symbol)
{
    APPEND(&loader->changes, (Change){symbol, symbol->meaning});
    return runtime_redefine(loader->library, symbol);
}

static bool take(FileLoader *loader, const char *spelling, const char *wanted)
{
    return scanner_sees(loader->scanner, spelling) ? scanner_advance(loader->scanner)
                                                   : EXPECTED(loader->scanner, wanted);
}

static bool take_equals(FileLoader *loader)
{
    return take(loader, "=", "= with a space on each side");
}

/* Catches `x=1` and `Child: Parent`, where a name has swallowed the sign after it. */
static bool check_name(FileLoader *loader, const char *wanted)
{
    const Lexeme *token = &loader->scanner->token;
    if (token->kind != LEXEME_WORD || scanner_sees(loader->scanner, ":"))
        return EXPECTED(loader->scanner, wanted);
    const char *equals = memchr(token->at, '=', (size_t)token->length);
    const char *last = token->at + token->length - 1;
    if (equals == token->at)
        return EXPECTED(loader->scanner, wanted);
    if (equals || *last == ':')
        return BLAME(loader, equals ? equals : last, "%c needs a space on each side",
                     equals ? '=' : ':');
    return true;
}

/* The name of a blueprint or a function, which an expression has to be able to spell. */
static bool take_name(FileLoader *loader, const char *wanted, Node *name)
{
    Scanner *scanner = loader->scanner;
    const Lexeme token = scanner->token;
    if (token.kind != LEXEME_WORD || expression_word_kind(scanner) != NODE_NAME)
        return EXPECTED(scanner, wanted);
    *name = (Node){.kind = NODE_NAME, .at = token.at, .length = token.length};
    name->symbol = runtime_symbol(loader->library, "", token_span(&token));
    return scanner_advance(scanner);
}

/* The name of a property or a global, with or without its sigil, and the = after it. */
static bool take_variable(FileLoader *loader, const char *sigil, Symbol **symbol)
{
    const Lexeme *token = &loader->scanner->token;
    if (!check_name(loader, "a name"))
        return false;
    const bool has_sigil = *token->at == *sigil;
    if (has_sigil && token->length == 1)
        return EXPECTED(loader->scanner, "a name");
    *symbol = runtime_symbol(loader->library, has_sigil ? "" : sigil, token_span(token));
    return scanner_advance(loader->scanner) && take_equals(loader);
}

static bool load_blueprint(FileLoader *loader)
{
    static const char WANTED[] = "a name for the blueprint";
    Scanner *scanner = loader->scanner;
    Node name;
    if (!check_name(loader, WANTED) || !take_name(loader, WANTED, &name))
        return false;
    loader->open = runtime_new_blueprint(loader->library, name.symbol);
    loader->open->at = name.at;
    if (scanner->token.kind != LEXEME_WORD || scanner->token.starts_line)
        return true;
    loader->open->parent = ARENA_NEW(&loader->library->arena, Node, 1);
    return take(loader, ":", "a colon with a space on each side, and then the parent") &&
           take_name(loader, "the name of the parent", loader->open->parent);
}

static bool take_keyword(FileLoader *loader, Span domain)
{
    const Lexeme *token = &loader->scanner->token;
    if (token->kind != LEXEME_WORD)
        return EXPECTED(loader->scanner, "a keyword, which is a plain word");
    if (*token->at == '!' || scanner_sees(loader->scanner, KEYWORD_ALL))
        return BLAME(loader, token->at, "a keyword cannot be ALL or start with !: sets use those");
    domain_join(loader->library, loader->open, domain, token_span(token));
    return scanner_advance(loader->scanner);
}

static bool take_keywords(FileLoader *loader, Span domain)
{
    const Lexeme *token = &loader->scanner->token;
    const char *bracket = token->at;
    bool taken = scanner_advance(loader->scanner);
    while (taken && token->kind != LEXEME_CLOSE)
        taken = token->kind == LEXEME_END || token->kind == LEXEME_COMMAND
                    ? BLAME(loader, bracket, "this ( is never closed")
                    : take_keyword(loader, domain);
    return taken && scanner_advance(loader->scanner);
}

static bool load_domain(FileLoader *loader)
{
    const Lexeme *token = &loader->scanner->token;
    const Span domain = token_span(token);
    if (!check_name(loader, "a name for the domain") ||
        !domain_check_name(loader->library, loader->fault, token->at, domain) ||
        !scanner_advance(loader->scanner) || !take_equals(loader))
        return false;
    return token->kind == LEXEME_OPEN ? take_keywords(loader, domain)
                                      : take_keyword(loader, domain);
}

static bool load_property(FileLoader *loader)
{
    Blueprint *blueprint = loader->open;
    const char *at = loader->scanner->token.at;
    Property property;
    if (!take_variable(loader, "&", &property.name))
        return false;
    if ((*table_slot(&loader->property_names, property.name->text))++ != NONE)
        return BLAME(loader, at, NAME_FORMAT " has the property " NAME_FORMAT " twice",
                     blueprint->name->text, property.name->text + 1);
    if (!expression_parse(&loader->parser, &property.expression))
        return false;
    if (property.name == loader->library->pages)
        domain_enrol(loader->library, blueprint, property.name);
    if (property.name == loader->library->description)
        blueprint->description =
            *property.expression.at == '"' ? property.expression.constant.text : "";
    APPEND(&loader->properties, property);
    return true;
}

static bool load_end(FileLoader *loader)
{
    Blueprint *blueprint = loader->open;
    blueprint->property_count = loader->properties.count;
    blueprint->properties =
        ARENA_COPY(&loader->library->arena, loader->properties.items, loader->properties.count);
    loader->properties.count = 0;
    redefine(loader, blueprint->name)->blueprint = blueprint;
    table_free(&loader->property_names);
    loader->open = NULL;
    return true;
}

static bool load_global(FileLoader *loader)
{
    Symbol *name = NULL;
    Node *expression = ARENA_NEW(&loader->library->arena, Node, 1);
    if (!take_variable(loader, "$", &name) || !expression_parse(&loader->parser, expression))
        return false;
    redefine(loader, name)->global = expression;
    return true;
}

static bool take_parameter(FileLoader *loader, int32_t position)
{
    const Lexeme *token = &loader->scanner->token;
    if (*token->at != '$' || token->length == 1)
        return EXPECTED(loader->scanner, "a parameter such as $size, or )");
    const Symbol *name = runtime_symbol(loader->library, "", token_span(token));
    int32_t *slot = table_slot(&loader->parser.parameters, name->text);
    if (*slot != NONE)
        return BLAME(loader, token->at, "there is already a parameter " NAME_FORMAT, name->text);
    *slot = position;
    return scanner_advance(loader->scanner);
}

static bool load_function(FileLoader *loader)
{
    Node name;
    if (!take_name(loader, "a name for the function", &name) ||
        !take(loader, "(", "the parameters in round brackets, such as ($low $high) or ()"))
        return false;
    int32_t count = 0;
    while (loader->scanner->token.kind != LEXEME_CLOSE)
        if (!take_parameter(loader, count++))
            return false;
    Node *body = ARENA_NEW(&loader->library->arena, Node, 1);
    if (!scanner_advance(loader->scanner) || !take_equals(loader) ||
        !expression_parse(&loader->parser, body))
        return false;
    table_free(&loader->parser.parameters);
    Function *function = ARENA_NEW(&loader->library->arena, Function, 1);
    *function = (Function){.name = name.symbol->text, .least = count, .most = count, .body = body};
    redefine(loader, name.symbol)->function = function;
    return true;
}

static bool load_remove(FileLoader *loader)
{
    Node name;
    if (!take_name(loader, "the name of the blueprint to remove", &name))
        return false;
    const Blueprint *blueprint = runtime_resolve(loader->library, name.symbol);
    if (blueprint)
        redefine(loader, blueprint->name)->blueprint = NULL;
    else
        undefined_blame(loader->library, loader->fault, name.at, name.symbol, 0);
    return blueprint != NULL;
}

static const struct {
    const char *name;
    bool inside; /* it stands between @blueprint and @end, or is that @end */
    bool (*load)(FileLoader *loader);
} FILE_COMMANDS[] = {
    {"@property", true, load_property},    {"@domain", true, load_domain},
    {"@blueprint", false, load_blueprint}, {"@end", true, load_end},
    {"@global", false, load_global},       {"@function", false, load_function},
    {"@remove", false, load_remove},
};

static bool refuse_command(FileLoader *loader)
{
    const Lexeme *token = &loader->scanner->token;
    const char *names[COUNT_OF(FILE_COMMANDS)];
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        names[i] = FILE_COMMANDS[i].name;
    Arena arena = {0};
    const char *typed =
        text_slice(&arena, token->at, (size_t)MINIMUM(token->length, LONGEST_SHOWN));
    const char *near = spelling_nearest(unicode_fold(&arena, typed), names, COUNT_OF(names));
    runtime_blame(loader->library, loader->fault, token->at,
                  "expected a command such as %s, not %s",
                  near ? near : (loader->open ? "@property" : "@blueprint"), typed);
    arena_free(&arena);
    return false;
}

static bool load_command(FileLoader *loader)
{
    const char *at = loader->scanner->token.at;
    for (int32_t i = 0; i < COUNT_OF(FILE_COMMANDS); i++) {
        const char *name = FILE_COMMANDS[i].name;
        if (!scanner_sees(loader->scanner, name))
            continue;
        if (FILE_COMMANDS[i].inside && !loader->open)
            return BLAME(loader, at, "%s needs a @blueprint before it", name);
        if (!FILE_COMMANDS[i].inside && loader->open)
            return BLAME(loader, at, NAME_FORMAT " needs its @end before this %s",
                         loader->open->name->text, name);
        return scanner_advance(loader->scanner) && FILE_COMMANDS[i].load(loader);
    }
    return refuse_command(loader);
}

static bool load_commands(FileLoader *loader)
{
    while (loader->scanner->token.kind != LEXEME_END)
        if (!load_command(loader))
            return false;
    return !loader->open ||
           BLAME(loader, loader->open->at, NAME_FORMAT " has no @end", loader->open->name->text);
}

bool loader_run(Library *library, const LoadedSource *loaded, Fault *fault)
{
    FileLoader loader = {.library = library, .fault = fault, .scanner = &loader.parser.scanner};
    loader.parser.arena = &library->arena;
    loader.parser.sealed = loaded->provenance == PROVENANCE_BUNDLED;
    const bool done =
        scanner_start(loader.scanner, library, &loaded->source, fault) && load_commands(&loader);
    for (int32_t i = loader.changes.count - 1; i >= 0 && !done; i--)
        *runtime_redefine(library, loader.changes.items[i].symbol) = loader.changes.items[i].before;
    table_free(&loader.parser.parameters);
    table_free(&loader.property_names);
    free(loader.properties.items);
    free(loader.changes.items);
    return done;
}
