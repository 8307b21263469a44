// How a file lists what it exports. Compiled into a module, the list binds it. Compiled with APRON_DECLARE, the same
// list writes its TypeScript, so that the two cannot disagree.
//
//   APRON_EXPORTS(cups) {
//     Module("Engine").add<&game::points_for>("pointsFor(place)");
//     Class<Game>("Game").add("frame()", [](Game& game) { return game.session().race().frame(); });
//   }
#pragma once

#include <emscripten/bind.h>

#include <functional>

#include "app/values.hpp"
#ifdef APRON_DECLARE
#include "app/declare/declarations.hpp"
#define APRON_EXPORTS(name)                                       \
  static void name##_exports();                                   \
  static const bool name##_listed = list_exports(name##_exports); \
  static void name##_exports()
#else
#define APRON_EXPORTS EMSCRIPTEN_BINDINGS
#endif

namespace app {

// What Embind itself carries. All else is a val, which keeps the number of its signatures, and so the download, small.
template <typename T>
concept Direct = std::is_void_v<T> || std::is_same_v<T, int> || std::is_same_v<T, double> || std::is_same_v<T, bool>;
template <typename T>
concept Held = requires {
  Custom<T>::kHeld;
};
template <typename T>
using Wire = std::conditional_t<Held<T>, std::add_lvalue_reference_t<T>, std::conditional_t<Direct<T>, T, val>>;

// For a class whose objects JavaScript holds.
#define APRON_CLASS(Type, Name)                      \
  template <>                                        \
  struct Custom<Type> {                              \
    static constexpr std::string_view kType = #Name; \
    static constexpr bool kHeld = true;              \
  }

template <typename Function, typename Result, typename... Parameters>
struct Exported {
  template <typename T>
  static decltype(auto) argument(Wire<T>& given) {
    if constexpr (Held<T> || Direct<T>) {
      return given;
    } else {
      return from_js<T>(given);
    }
  }

  static Wire<Result> call(Wire<Parameters>... given) {
    if constexpr (Direct<Result>) {
      return Function{}(argument<Parameters>(given)...);
    } else {
      return to_js(Function{}(argument<Parameters>(given)...));
    }
  }
};

template <auto kFunction>
struct Constant {
  decltype(auto) operator()(auto&&... arguments) const { return std::invoke(kFunction, arguments...); }
};

template <typename Function, typename R, typename... P>
Exported<Function, std::decay_t<R>, std::decay_t<P>...> exported(R (*)(P...));
template <typename Function, typename R, typename Self, typename... P>
Exported<Function, std::decay_t<R>, Self, std::decay_t<P>...> exported(R (Self::*)(P...));
template <typename Function, typename R, typename Self, typename... P>
Exported<Function, std::decay_t<R>, Self, std::decay_t<P>...> exported(R (Self::*)(P...) const);

// A module's functions where Self is void, and otherwise a class's methods. A signature is a name and its parameters'.
template <typename Self>
class Exports {
 public:
  template <auto kFunction>
  Exports& add(std::string_view signature) {
    return bind(signature, decltype(exported<Constant<kFunction>>(kFunction)){});
  }

  template <typename Lambda>
  Exports& add(std::string_view signature, Lambda lambda) {
    return bind(signature, decltype(exported<Lambda>(+lambda)){});
  }

#ifdef APRON_DECLARE
  explicit Exports(std::string_view module) : name_(module) {
    if constexpr (Held<Self>) {
      name_ = Custom<Self>::kType;
      declare_member(module, std::string(name_) + ": new () => " + std::string(name_));
      declare_member(name_, "delete(): void");
    }
  }

 private:
  template <typename Function, typename Result, typename... Parameters>
  Exports& bind(std::string_view signature, Exported<Function, Result, Parameters...> /*unused*/) {
    declare_function(name_, signature, {type_of<Parameters>()...}, Held<Self> ? 1 : 0, type_of<Result>());
    return *this;
  }

  std::string_view name_;
#else
  explicit Exports(std::string_view /*module*/) {
    if constexpr (Held<Self>) class_.emplace(Custom<Self>::kType.data()).constructor();
  }

 private:
  template <typename Function>
  Exports& bind(std::string_view signature, Function /*unused*/) {
    const std::string name(signature.substr(0, signature.find('(')));
    if constexpr (Held<Self>) {
      class_.value().function(name.c_str(), &Function::call);
    } else {
      emscripten::function(name.c_str(), &Function::call);
    }
    return *this;
  }

  std::optional<std::conditional_t<Held<Self>, emscripten::class_<Self>, bool>> class_;
#endif
};

// Each takes the name of its module's interface in TypeScript.
using Module = Exports<void>;
template <typename Self>
using Class = Exports<Self>;

}  // namespace app
