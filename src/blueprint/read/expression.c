#include "blueprint/read/expression.h"

#include "base/limits.h"
#include "blueprint/read/domains.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

typedef LIST_OF(Node) NodeList;

static bool parse_node(ExpressionParser *parser, Node *node, int32_t depth);

NodeKind expression_word_kind(const Scanner *scanner)
{
    const Lexeme *token = &scanner->token;
    if (*token->at == '$')
        return NODE_GLOBAL;
    if (*token->at == '&' && token->length > 1)
        return NODE_PROPERTY;
    const bool is_truth = scanner_sees(scanner, "true") || scanner_sees(scanner, "false");
    return is_truth || token_is_number(token) ? NODE_CONSTANT : NODE_NAME;
}

/* A point, an exponent or more than 64 bits make it a fraction. */
static bool parse_number(const Scanner *scanner, Value *number)
{
    const Lexeme *token = &scanner->token;
    char *end = NULL;
    errno = 0;
    *number = value_whole(strtoll(token->at, &end, 10));
    if (errno == 0 && end == token->at + token->length)
        return true;
    *number = value_fraction(strtod(token->at, NULL));
    return isfinite(number->fraction) || BLAME(scanner, token->at, "this number is too large");
}

static bool parse_word(ExpressionParser *parser, Node *node)
{
    const Scanner *scanner = &parser->scanner;
    node->kind = expression_word_kind(scanner);
    if (token_is_number(&scanner->token))
        return parse_number(scanner, &node->constant);
    if (node->kind == NODE_CONSTANT) {
        node->constant = value_truth(scanner_sees(scanner, "true"));
        return true;
    }
    if (scanner_sees(scanner, "$"))
        return BLAME(scanner, node->at, "a name must follow the $ at once");
    node->symbol = runtime_symbol(scanner->library, "", token_span(&scanner->token));
    const int32_t parameter = table_get(&parser->parameters, node->symbol->text);
    if (parameter != NONE) {
        node->kind = NODE_PARAMETER;
        node->parameter = parameter;
    }
    return true;
}

/* Joins the words of a set, which may have spaces around its colon and its exclamation mark. */
static bool gather_set(Scanner *scanner, Buffer *words)
{
    buffer_add_text(words, "");
    while (scanner_advance(scanner)) {
        const Lexeme *token = &scanner->token;
        const bool joins =
            words->length == 0 || *token->at == ':' || strchr(":!", words->text[words->length - 1]);
        if (token->kind != LEXEME_WORD || !joins)
            return true;
        buffer_add(words, token->at, token->length);
    }
    return false;
}

static bool make_set(ExpressionParser *parser, const char *words, Node *node)
{
    const Scanner *scanner = &parser->scanner;
    const char *colon = strchr(words, ':');
    const bool negated = colon && colon[1] == '!';
    const char *word = colon ? colon + 1 + negated : "";
    if (colon == words || !*word)
        return BLAME(scanner, node->at,
                     "a set is written [domain:keyword], [domain:!keyword] or [domain:ALL]");
    if (scanner->token.kind != LEXEME_CLOSE_SET)
        return EXPECTED(scanner, "] after the set's one keyword");

    Library *library = scanner->library;
    const Span domain = {words, (size_t)(colon - words)};
    if (!domain_check_name(library, scanner->fault, node->at, domain))
        return false;
    SetQuery *set = ARENA_NEW(parser->arena, SetQuery, 1);
    set->with = domain_keyword(library, domain, span_of(negated ? KEYWORD_ALL : word));
    set->without = negated ? domain_keyword(library, domain, span_of(word)) : NULL;
    node->kind = NODE_SET;
    node->set = set;
    return true;
}

static bool parse_set(ExpressionParser *parser, Node *node)
{
    Buffer words = {0};
    const bool parsed = gather_set(&parser->scanner, &words) && make_set(parser, words.text, node);
    free(words.text);
    return parsed;
}

static bool parse_items(ExpressionParser *parser, const char *bracket, NodeList *items,
                        int32_t depth)
{
    const Scanner *scanner = &parser->scanner;
    while (scanner->token.kind != LEXEME_CLOSE) {
        Node item;
        if (scanner->token.kind == LEXEME_END || scanner->token.kind == LEXEME_COMMAND)
            return BLAME(scanner, bracket, "this ( is never closed");
        if (!parse_node(parser, &item, depth))
            return false;
        APPEND(items, item);
    }
    return true;
}

static bool parse_group(ExpressionParser *parser, Node *group, int32_t depth)
{
    if (depth > LIMIT_BLUEPRINT_DEPTH)
        return BLAME(&parser->scanner, group->at, "brackets are nested deeper than the limit of %d",
                     LIMIT_BLUEPRINT_DEPTH);
    NodeList items = {0};
    const bool parsed =
        scanner_advance(&parser->scanner) && parse_items(parser, group->at, &items, depth);
    Node *head = items.items;
    if (parser->sealed && head && head->kind == NODE_NAME && head->symbol->meaning.function) {
        head->kind = NODE_BUILTIN;
        head->builtin = head->symbol->meaning.function;
    }
    group->kind = NODE_GROUP;
    group->count = items.count;
    group->items = ARENA_COPY(parser->arena, items.items, items.count);
    free(items.items);
    return parsed;
}

/* Leaves the scanner on the node's last token. */
static bool parse_by_kind(ExpressionParser *parser, Node *node, int32_t depth)
{
    const Lexeme *token = &parser->scanner.token;
    switch (token->kind) {
    case LEXEME_WORD:
        return parse_word(parser, node);
    case LEXEME_TEXT:
        node->kind = NODE_CONSTANT;
        node->constant = value_text(token_unquote(token, parser->arena));
        return true;
    case LEXEME_OPEN:
        return parse_group(parser, node, depth + 1);
    case LEXEME_OPEN_SET:
        return parse_set(parser, node);
    default:
        return EXPECTED(&parser->scanner, "a value");
    }
}

static bool parse_node(ExpressionParser *parser, Node *node, int32_t depth)
{
    Scanner *scanner = &parser->scanner;
    *node = (Node){.at = scanner->token.at};
    if (!parse_by_kind(parser, node, depth) || !scanner_advance(scanner))
        return false;
    node->length = (int32_t)(scanner->previous_end - node->at);
    return true;
}

bool expression_parse(ExpressionParser *parser, Node *node)
{
    const Scanner *scanner = &parser->scanner;
    const Lexeme *next = &scanner->token;
    if (!parse_node(parser, node, 0))
        return false;
    if (next->kind == LEXEME_CLOSE || next->kind == LEXEME_CLOSE_SET)
        return BLAME(scanner, next->at, "this %c closes nothing", *next->at);
    if (next->kind == LEXEME_END || next->kind == LEXEME_COMMAND || next->starts_line)
        return true;
    return BLAME(scanner, next->at,
                 "only one value can stand here; a list or a call goes in round brackets");
}

bool expression_parse_alone(Library *library, const SourceText *source, Arena *arena, Node *node,
                            Fault *fault)
{
    ExpressionParser parser = {.arena = arena};
    const Scanner *scanner = &parser.scanner;
    return scanner_start(&parser.scanner, library, source, fault) &&
           expression_parse(&parser, node) &&
           (scanner->token.kind == LEXEME_END ||
            BLAME(scanner, scanner->token.at, "expected the end of the expression"));
}
