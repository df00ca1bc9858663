// Goes before a C++ program. It writes the log that ../watch/log.ts reads, reports what the
// language leaves undefined, and calls `solution`. It includes little, since a program's own names
// may be those of other headers.

#include <cstdio>
#include <cstdlib>
#include <type_traits>
#include <utility>

namespace _pathlight {

constexpr int most_events = 20000;
constexpr int most_writes = 40;
constexpr int most_fields = 8;

inline const bool is_on = std::getenv("PATHLIGHT_WATCH") != nullptr;
inline int events = 0;
inline int fields = 0;
/// By line, since the queue was last used: a loop that fills a table would flood the log.
inline struct {
  int since;
  int count;
} writes[1024];
inline int uses = 0;

/// The program goes on, since a judge's often gets away with it.
inline void warn(int line, const char* code) {
  static bool has_warned = false;
  if (!std::exchange(has_warned, true)) std::fprintf(stderr, "\n\x1e? %d %s\n", line, code);
}

/// Of several overloads that fit, the one of the highest rank is taken.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};

template <class T>
void field(const T& value);

template <class T>
void spell(const T&, Rank<0>) {
  std::fputs(" _", stderr);
}
template <class T>
auto spell(const T& value, Rank<1>) -> decltype(void(static_cast<long long>(value))) {
  std::fprintf(stderr, " %lld", static_cast<long long>(value));
}
template <class T>
auto spell(const T& items, Rank<2>) -> decltype(void(items.begin())) {
  for (auto at = items.begin(); at != items.end() && fields < most_fields; ++at) field(*at);
}
template <class T, std::size_t... Index>
void spell_each(const T& tuple, std::index_sequence<Index...>) {
  using std::get;
  (field(get<Index>(tuple)), ...);
}
template <class T>
// NOLINTBEGIN(modernize-type-traits): only this form fails softly for what is no tuple.
auto spell(const T& tuple, Rank<3>) -> decltype(void(std::tuple_size<T>::value)) {
  spell_each(tuple, std::make_index_sequence<std::tuple_size<T>::value>());
}
// NOLINTEND(modernize-type-traits)
template <class T>
auto spell(const T& text, Rank<4>) -> decltype(void(text.c_str())) {
  const bool is_word = !text.empty() && text.size() < 20 && text.find_first_of(" \n") == T::npos;
  std::fprintf(stderr, " %s", is_word ? text.c_str() : "_");
}
/// cpp.ts adds this member to each of the program's classes.
template <class T>
auto spell(const T& value, Rank<5>) -> decltype(value._pathlight_fields()) {
  value._pathlight_fields();
}

template <class T>
void field(const T& value) {
  if (++fields <= 2 * most_fields) spell(value, Rank<5>());
}

template <class... Values>
void log(char verb, int line, const char* name, const Values&... values) {
  if (++events > most_events) {
    std::fputs("\n\x1e#\n", stderr);
    std::_Exit(0);
  }
  std::fprintf(stderr, "\n\x1e%c %d %s", verb, line, name);
  fields = 0;
  (field(values), ...);
  std::fputs("\n", stderr);
}

template <class... Values>
void wrote(int line, char verb, const char* table, const Values&... values) {
  auto& [since, count] = writes[line % 1024];
  if (std::exchange(since, uses) != uses) count = 0;
  if (++count <= most_writes) log(verb, line, table, values...);
}

inline void out(int line, char verb) {
  if (is_on) log(verb, line, "");
}

template <class Queue, class = void>
inline constexpr bool has_top = false;
template <class Queue>
inline constexpr bool has_top<Queue, decltype(void(std::declval<Queue&>().top()))> = true;

/// Stands in for a queue for the length of one call.
template <class Queue>
struct Watched {
  using Entry = typename Queue::value_type;
  Queue& queue;
  int line;

  template <class... Values>
  void note(char verb, const Values&... values) const {
    if (!is_on) return;
    char name[24];
    std::snprintf(name, sizeof name, "q%p", static_cast<const void*>(&queue));
    ++uses;
    log(verb, line, name, values...);
  }
  Queue& filled() const {
    if (queue.empty()) warn(line, "empty-queue");
    return queue;
  }

  void push(Entry entry) {
    note(has_top<Queue> ? '^' : '+', queue.size(), entry);
    queue.push(std::move(entry));
  }
  void push_back(Entry entry) {
    note('+', queue.size(), entry);
    queue.push_back(std::move(entry));
  }
  void push_front(Entry entry) {
    note('<', queue.size(), entry);
    queue.push_front(std::move(entry));
  }
  template <class... Values>
  static Entry made(Values&&... values) {
    Entry entry(std::forward<Values>(values)...);
    return entry;
  }
  template <class... Values>
  void emplace(Values&&... values) {
    push(made(std::forward<Values>(values)...));
  }
  template <class... Values>
  void emplace_back(Values&&... values) {
    push_back(made(std::forward<Values>(values)...));
  }
  template <class... Values>
  void emplace_front(Values&&... values) {
    push_front(made(std::forward<Values>(values)...));
  }

  decltype(auto) front() { return filled().front(); }
  decltype(auto) back() { return filled().back(); }
  decltype(auto) top() { return filled().top(); }
  void pop() {
    if constexpr (has_top<Queue>) {
      note('-', top());
    } else {
      note('-', front());
    }
    queue.pop();
  }
  void pop_front() {
    note('-', front());
    queue.pop_front();
  }
  void pop_back() {
    note('-', back());
    queue.pop_back();
  }
};

template <class T>
T&& watched(int, T&& other, Rank<0>) {
  return std::forward<T>(other);
}
template <class Queue>
auto watched(int line, Queue& queue, Rank<1>)
    -> decltype(queue.pop_front(), std::declval<typename Queue::value_type>(),
                Watched<Queue>{queue, line}) {
  return {queue, line};
}
template <class Queue, class = typename Queue::container_type>
Watched<Queue> watched(int line, Queue& queue, Rank<2>) {
  return {queue, line};
}
template <class T>
decltype(auto) at(int line, T&& owner) {
  return watched(line, std::forward<T>(owner), Rank<2>());
}

/// The compiler checks the indices of plain arrays, and this those of a vector or a string.
template <class Index>
Index&& index(int, const volatile void*, Index&& at) {
  return std::forward<Index>(at);
}
template <class Table, class Index, class = typename Table::key_type>
Index&& index(int, const Table&, Index&& at) {
  return std::forward<Index>(at);
}
template <class Table, class = decltype(std::declval<Table>().front())>
long long index(int line, const Table& table, long long at) {
  const bool ends_in_zero = std::is_same_v<typename Table::value_type, char>;
  if (at < 0 || at >= static_cast<long long>(table.size()) + ends_in_zero) warn(line, "bad-index");
  return at;
}

inline int next_sign() {
  char sign = 0;
  return std::scanf(" %c", &sign) == 1 ? sign : EOF;
}

/// The arguments of `solution` and its result are JSON.
template <class T>
T read() {
  T value{};
  if constexpr (std::is_arithmetic_v<T>) {
    long long number = 0;
    if (std::scanf("%lld", &number) == 1) value = static_cast<T>(number);
  } else if constexpr (std::is_same_v<typename T::value_type, char>) {
    next_sign();
    for (int letter = std::getchar(); letter != '"' && letter != EOF; letter = std::getchar())
      value.push_back(static_cast<char>(letter));
  } else {
    next_sign();
    if (std::ungetc(next_sign(), stdin) == ']') return next_sign(), value;
    do {
      value.push_back(read<typename T::value_type>());
    } while (next_sign() == ',');
  }
  return value;
}

template <class T>
void write(const T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    std::printf("%lld", static_cast<long long>(value));
  } else {
    const char* before = "";
    std::putchar('[');
    for (const auto& item : value) {
      std::fputs(std::exchange(before, ","), stdout);
      write(item);
    }
    std::putchar(']');
  }
}

/// Braces make the arguments be read from left to right.
struct Call {
  template <class Function, class... Values>
  Call(Function solution, Values&&... values) {
    const auto result = solution(values...);
    std::putchar('\x1f');
    write(result);
    std::putchar('\n');
  }
};
template <class Result, class... Parameters>
void call(Result (*solution)(Parameters...)) {
  Call{solution, read<std::decay_t<Parameters>>()...};
}

/// How the sanitizer's reports begin.
struct Spot {
  const char* file;
  int line;
};
/// What goes wrong inside a header has no line of the program's.
inline void report(void* data, const char* code) {
  const Spot* spot = static_cast<Spot*>(data);
  if (spot->file != nullptr && spot->file[0] == 's') warn(spot->line, code);
}

}  // namespace _pathlight

// In place of the sanitizer's own library, which not every compiler has.
extern "C" {
void __ubsan_handle_add_overflow(void* data, void*, void*) {
  _pathlight::report(data, "overflowed");
}
void __ubsan_handle_sub_overflow(void* data, void*, void*) {
  _pathlight::report(data, "overflowed");
}
void __ubsan_handle_mul_overflow(void* data, void*, void*) {
  _pathlight::report(data, "overflowed");
}
void __ubsan_handle_negate_overflow(void* data, void*) { _pathlight::report(data, "overflowed"); }
void __ubsan_handle_divrem_overflow(void* data, void*, void*) {
  _pathlight::report(data, "bad-division");
}
void __ubsan_handle_out_of_bounds(void* data, void*) { _pathlight::report(data, "bad-index"); }
}
