#include "blueprint/master.h"

#include "base/io/file.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "blueprint/read/expression.h"
#include "blueprint/runtime/undefined.h"

/* The line from the oldest ancestor down to the blueprint. Adds up their properties. */
static const Trail *trace_ancestry(Evaluator *evaluator, Blueprint *blueprint, int32_t *properties)
{
    const Stamp walk = runtime_stamp(evaluator->library);
    for (const Trail *line = NULL;;) {
        if (!evaluator_spend(evaluator, blueprint->at, 1 + blueprint->property_count))
            return NULL;
        Trail *longer = ARENA_NEW(evaluator->arena, Trail, 1);
        *longer = (Trail){blueprint->name, line};
        line = longer;
        *properties += blueprint->property_count;
        blueprint->visit = walk;

        const Node *parent = blueprint->parent;
        if (!parent)
            return line;
        blueprint = runtime_parent(evaluator->library, blueprint);
        if (!blueprint) {
            undefined_blame(evaluator->library, evaluator->fault, parent->at, parent->symbol, 0);
            return NULL;
        }
        if (blueprint->visit == walk) {
            evaluator_blame_cycle(evaluator, parent->at, "parents", line, blueprint->name);
            return NULL;
        }
    }
}

static void inherit(Evaluator *evaluator, const Blueprint *ancestor, Master *master)
{
    const Stamp stamp = evaluator->scope.master;
    for (int32_t i = 0; i < ancestor->property_count; i++) {
        Property *property = &ancestor->properties[i];
        Symbol *name = property->name;
        if (name->cell.owner != stamp)
            master->properties[master->property_count++] = name;
        name->cell = (VariableCell){.owner = stamp, .expression = &property->expression};
        if (name == evaluator->library->pages)
            master->pages = &property->expression;
        if (name == evaluator->library->name)
            master->name = &property->expression;
    }
}

bool master_open(Evaluator *evaluator, Blueprint *blueprint, uint64_t seed, Master *master)
{
    int32_t room = 0;
    const Trail *line = trace_ancestry(evaluator, blueprint, &room);
    if (!line)
        return false;
    evaluator->scope = (Scope){.master = runtime_stamp(evaluator->library), .seed = seed};
    *master = (Master){.blueprint = blueprint,
                       .properties = ARENA_NEW(evaluator->arena, Symbol *, room),
                       .root = line->name->meaning.blueprint};
    for (; line; line = line->before)
        inherit(evaluator, line->name->meaning.blueprint, master);
    return true;
}

bool master_make(Evaluator *evaluator, const char *name, Master *master)
{
    Symbol *symbol = runtime_named(evaluator->library, name);
    Blueprint *blueprint = runtime_resolve(evaluator->library, symbol);
    if (!blueprint) {
        undefined_blame(evaluator->library, evaluator->fault, NULL, symbol, 0);
        return false;
    }
    if (!master_open(evaluator, blueprint, evaluator->seed, master))
        return false;
    master->values = ARENA_NEW(evaluator->arena, Value, master->property_count);
    for (int32_t i = 0; i < master->property_count; i++)
        if (!evaluate_variable(evaluator, master->properties[i], blueprint->at, &master->values[i]))
            return false;
    return true;
}

bool master_expression(Evaluator *evaluator, const char *text, Value *value, const char **at)
{
    Library *library = evaluator->library;
    const char *kept = text_copy(evaluator->arena, text);
    const SourceText source = {"<expression>", kept, strlen(kept)};
    library->expression.source = source;
    Node *node = ARENA_NEW(evaluator->arena, Node, 1);
    Random *random = ARENA_NEW(evaluator->arena, Random, 1);
    *random = random_stream(evaluator->seed, random_key("expression"));
    evaluator->scope = (Scope){.random = random};
    if (!file_fits(source.size, LIMIT_TEXT_BYTES, fault_reset(evaluator->fault)) ||
        !expression_parse_alone(library, &source, evaluator->arena, node, evaluator->fault))
        return false;
    *at = node->at;
    return evaluate(evaluator, node, value);
}
