// Reads PTX as nvcc writes it. A kernel is decoded when it is first launched.
#include <set>

#include "ptx.hpp"

namespace sim {
namespace {
#define NAMED_OPERATION(name) {#name, op_##name},
#define NAMED_MODIFIER(name) {#name, is_##name},
const std::map<string, Operation> OPERATION_NAMES = {OPERATIONS(NAMED_OPERATION)};
const std::map<string, Modifier> MODIFIER_NAMES = {MODIFIERS(NAMED_MODIFIER)};
// These change nothing where memory is coherent, an address tells its space, and every result is rounded to the nearest.
const std::set<string> WITHOUT_EFFECT = {"global", "local", "param", "const", "to", "nc", "volatile", "ca", "cg", "cs", "v2", "v4",
                                         "relaxed", "gpu", "sys", "cta", "gl", "aligned", "rn", "approx", "full", "noftz"};
const std::map<string, int> SPECIAL_REGISTERS = {{"%tid", THREAD}, {"%ntid", THREADS}, {"%ctaid", BLOCK}, {"%nctaid", BLOCKS}};

bool read_type(const string &word, Type &type)
{
    if (word == "pred") type = {'u', 1};
    else if (word == "f16x2") type = {'f', 32, true};
    else if (word.size() > 1 && strchr("busf", word[0]) && word.find_first_not_of("0123456789", 1) == word.npos)
        type = {word[0], std::stoi(word.substr(1))};
    else return false;
    return true;
}

// 12, -0x10, and the bits of 0f3F800000 or 0d3FF0000000000000
uint64_t number(const string &word)
{
    bool bits = word.size() > 2 && word[0] == '0' && strchr("fFdD", word[1]);
    size_t used;
    uint64_t value = bits ? std::stoull(word.substr(2), nullptr, 16) : std::stoull(word, &used, 0);
    if (!bits && used < word.size() && word.substr(used) != "U") stop("the PTX number " + word + " is not simulated");
    return value;
}

bool is_number(const string &word) { return isdigit(word[0]) || word[0] == '-'; }

// .shared .align 4 .b8 name[128]
struct Declaration {
    string space, name;
    size_t element = 0, size = 0, alignment = 1;

    Declaration(const vector<string> &tokens, size_t &at) : space(tokens[at++])
    {
        for (Type type; tokens[at][0] == '.'; ++at) {
            if (tokens[at] == ".align") alignment = number(tokens[++at]);
            else if (read_type(tokens[at].substr(1), type)) size = element = type.bits / 8;
        }
        alignment = std::max(alignment, element);
        for (name = tokens[at++]; tokens[at] == "["; ++at) size *= tokens[++at] == "]" ? 0 : number(tokens[at++]);
    }

    size_t place(size_t &used) const
    {
        size_t offset = (used + alignment - 1) / alignment * alignment;
        used = offset + size;
        return offset;
    }
};

// Decodes one function onto the end of a kernel.
class Decoder {
public:
    Decoder(Module &module, Kernel &kernel, const string &name, Decoder *caller = nullptr)
        : module(module), kernel(kernel), name(name), caller(caller), at(module.functions.at(name))
    {
        for (Decoder *outer = caller; outer; outer = outer->caller)
            if (outer->name == name) stop("the recursion of " + name + " is not simulated");
    }

    // `arguments` are the caller's variables for the result and the parameters.
    void decode(const vector<Operand> &arguments = {})
    {
        for (size_t i = 0; !accept("{");) {
            if (peek() != ".param") {
                ++at;
                continue;
            }
            Declaration parameter(module.tokens, at);
            if (!caller) kernel.parameters.push_back({parameter.place(kernel.local_size), parameter.size});
            names[parameter.name] = caller ? arguments.at(i++) : Operand{ZERO, LOCAL + kernel.parameters.back().first};
        }
        for (int depth = 1; depth;) {
            if (accept("{")) ++depth;
            else if (accept("}")) --depth;
            else if (peek()[0] == '.') directive();
            else if (module.tokens[at + 1] == ":") label();
            else instruction();
        }
        labels["ret"] = kernel.code.size();
        for (auto &[index, target] : branches) kernel.code[index].operands = {{ZERO, labels.at(target)}};
    }

private:
    Module &module;
    Kernel &kernel;
    string name;
    Decoder *caller;
    size_t at;
    std::map<string, Operand> names;
    std::set<string> registers;
    std::map<string, size_t> labels;
    std::map<size_t, string> branches;

    const string &peek() const { return module.tokens.at(at); }
    const string &take() { return module.tokens.at(at++); }
    bool accept(const char *token) { return peek() == token && ++at; }

    void label()
    {
        if (!labels.emplace(peek(), kernel.code.size()).second) stop("the repeated PTX label " + peek() + " is not simulated");
        at += 2;
    }

    Operand variable(const Declaration &declared)
    {
        if (declared.space == ".shared") return {ZERO, declared.size ? SHARED + declared.place(kernel.shared_size) : DYNAMIC_SHARED};
        if (declared.space == ".local" || declared.space == ".param") return {ZERO, LOCAL + declared.place(kernel.local_size)};
        return {ZERO, module.address_of(declared.name)};
    }

    void directive()
    {
        if (peek() == ".shared" || peek() == ".local" || peek() == ".param") {
            Declaration declared(module.tokens, at);
            names[declared.name] = variable(declared);
        }
        // .reg .b32 %r<24>;   .reg .f16 low, high;
        for (bool declares = peek() == ".reg"; !accept(";"); ++at)
            if (declares) registers.insert(peek());
    }

    bool resolve(const string &word, Operand &operand)
    {
        auto special = SPECIAL_REGISTERS.find(word.substr(0, word.find('.')));
        if (is_number(word)) operand = {ZERO, number(word)};
        else if (names.count(word)) operand = names[word];
        else if (registers.count(word) || registers.count(word.substr(0, word.find_last_not_of("0123456789") + 1)))
            operand = names[word] = {int(kernel.registers++)};
        else if (special != SPECIAL_REGISTERS.end()) operand = {special->second + word.back() - 'x'};
        else if (word == "%laneid") operand = {LANE};
        else if (word == "WARP_SZ") operand = {ZERO, 32};
        else if (word == "_") operand = {DISCARD};
        else if (!module.variables.count(word)) return false;
        // The outermost function holds the module's variables, so that each is placed once.
        else if (caller) return caller->resolve(word, operand);
        else {
            size_t declared = module.variables[word];
            operand = names[word] = variable({module.tokens, declared});
        }
        return true;
    }

    static void read_opcode(Instruction &it)
    {
        vector<string> words(1);
        for (char letter : it.text) letter == '.' ? (void)words.emplace_back() : words.back().push_back(letter);
        if (!OPERATION_NAMES.count(words[0])) return;
        Operation operation = OPERATION_NAMES.at(words[0]);
        int types = 0;
        for (size_t i = 1; i < words.size(); ++i) {
            const string &word = words[i];
            if (read_type(word, it.source)) it.type = types++ ? it.type : it.source;
            else if (MODIFIER_NAMES.count(word)) it.modifiers |= uint64_t(1) << MODIFIER_NAMES.at(word);
            else if ((operation == op_atom || operation == op_red) && OPERATION_NAMES.count(word)) it.combine = OPERATION_NAMES.at(word);
            else if (!WITHOUT_EFFECT.count(word)) return;
        }
        it.operation = operation;
    }

    void instruction()
    {
        Instruction it;
        if (accept("@")) {
            bool negated = accept("!");
            if (!resolve(take(), it.guard)) stop("a predicate of " + name + " is not declared");
            it.guard.negated = negated;
        }
        it.text = take();
        string base = it.text.substr(0, it.text.find('.')), callee;
        read_opcode(it);
        if (base == "bra" || base == "ret") {
            it.operation = op_bra;
            branches[kernel.code.size()] = base == "ret" ? base : take();
        }
        for (int depth = 0; !accept(";");) {
            bool negated = accept("!");
            const string &word = take();
            Operand operand;
            if (word == "{" || word == "}") depth += word == "{" ? 1 : -1;
            else if (word == "," && !depth && !it.results) it.results = it.operands.size();
            else if (word == "+") it.operands.back().constant += number(take());
            else if (word.size() == 1 && strchr(",|[]()", word[0])) continue;
            else if (resolve(word, operand)) it.operands.push_back({operand.slot, operand.constant, negated});
            else if (base == "call" && callee.empty()) callee = word;
            else it.operation = unknown_operation, it.text += " " + word;
        }
        if (base == "call") call(it, callee);
        else kernel.code.push_back(it);
    }

    void call(Instruction &it, const string &callee)
    {
        size_t index = kernel.code.size();
        it.text += " " + callee;
        if (callee == "vprintf" || callee == "__assertfail") it.operation = OPERATION_NAMES.at(callee);
        kernel.code.push_back(it);
        if (!module.functions.count(callee)) return;
        // The call becomes a branch around the inlined function, taken when its guard is false.
        Decoder(module, kernel, callee, this).decode(it.operands);
        Instruction &around = kernel.code[index];
        around.operation = op_bra;
        around.guard.negated = !around.guard.negated;
        around.operands = {{ZERO, kernel.code.size()}};
    }
};

vector<string> split_ptx(const string &ptx)
{
    vector<string> tokens;
    for (const char *at = ptx.c_str(); *(at += strspn(at, " \t\r\n"));) {
        // These run to the end of the line, with no semicolon.
        bool ignored = !strncmp(at, "//", 2) || (!strncmp(at, ".loc", 4) && isspace(at[4])) || !strncmp(at, ".file", 5);
        size_t length = std::max<size_t>(1, strcspn(at, ignored ? "\n" : " \t\r\n,;:{}[]()<>+|!@="));
        // ld.global.L1::no_allocate is one word.
        while (!ignored && !strncmp(at + length, "::", 2)) length += strcspn(at + length, " \t");
        if (!ignored) tokens.emplace_back(at, length);
        at += length;
    }
    return tokens;
}
}  // namespace

Module::Module(const string &ptx) : tokens(split_ptx(ptx))
{
    string function;
    size_t start = 0;
    for (size_t at = 0, depth = 0; at < tokens.size(); ++at) {
        const string &word = tokens[at];
        if (word == "{" && !function.empty()) functions[function] = start;
        if (word == "{" || word == ";") function.clear();
        depth += (word == "{" || word == "(") - (word == "}" || word == ")");
        if (depth) continue;
        if (word == ".entry" || word == ".func") {
            size_t name = (start = at) + 1;
            if (tokens[name] == "(") name = std::find(&tokens[name], &tokens.back(), ")") - &tokens[0] + 1;
            function = tokens[name];
        } else if (word == ".global" || word == ".const" || word == ".shared") {
            size_t end = at;
            variables[Declaration(tokens, end).name] = at;
        }
    }
}

const Kernel &Module::kernel(const string &name)
{
    auto [found, fresh] = kernels.try_emplace(name);
    if (fresh) Decoder(*this, found->second, found->second.name = name).decode();
    return found->second;
}

uint64_t Module::address_of(const string &variable)
{
    if (addresses.count(variable)) return addresses[variable];
    size_t at = variables.at(variable);
    Declaration declared(tokens, at);
    void *address = allocate(declared.size, cudaMemoryTypeDevice);
    char *next = (char *)memset(reach(address, declared.size, 1, "a variable"), 0, declared.size);
    for (; tokens[at] != ";"; ++at) {
        if (strchr("={},", tokens[at][0])) continue;
        if (!is_number(tokens[at])) stop("the initial value of " + variable + " is not simulated");
        uint64_t value = number(tokens[at]);
        next = (char *)mempcpy(next, &value, declared.element);
    }
    return addresses[variable] = uint64_t(address);
}
}  // namespace sim
