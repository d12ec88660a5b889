#![expect(clippy::disallowed_methods, reason = "the test runs on the real system")]
use super::*;
use std::time::Duration;

fn run(vm: &Vm, code: &str) -> Result<mlua::MultiValue, Problem> {
    vm.with_budget(Budget::HANDLER, || vm.protected_call(&vm.compile("test", "init.lua", code, None)?, ()))
}

/// A growing frame makes each caught error slower than the one before. See `Vm::spare_error_slot`.
#[test]
fn caught_errors_do_not_grow_the_frame_that_catches_them() {
    let vm = Vm::new(ModSet::default(), Rc::default(), Role::Rules, |vm, globals| {
        let held = vm.create_function(|vm, ()| {
            vm.lua.gc_collect()?;
            Ok(vm.lua.used_memory())
        })?;
        // The sandbox wraps `pcall`, and the wrapper's frame would hide the growth.
        globals.set("catch", globals.get::<mlua::Function>("pcall")?)?;
        Ok(globals.set("held", held)?)
    });
    let code = "local before = held()
        for _ = 1, 2000 do catch(math.randomseed) catch(require, {}) end
        return held() - before";
    let growth = run(&vm.unwrap(), code).unwrap()[0].as_integer().unwrap();
    // Luau takes memory in pages of 16 KiB. Without the spare slot, each error adds 32 bytes.
    assert!(growth < 32 << 10, "{growth} bytes");
}

#[test]
fn time_off_the_processor_does_not_count() {
    let vm = Vm::new(ModSet::default(), Rc::default(), Role::Rules, |vm, globals| {
        let wait = vm.create_function(|_, ()| {
            std::thread::sleep(Duration::from_millis(10));
            Ok(())
        })?;
        Ok(globals.set("wait", wait)?)
    });
    assert_eq!(run(&vm.unwrap(), "for _ = 1, 200 do wait() end").err(), None);
}

#[test]
fn mathematics_is_libms_to_the_last_bit() {
    type Sum = fn(f64) -> f64;
    let sums: [(&str, Sum); 16] = [
        ("math.sin(x * 9)", |x| libm::sin(x * 9.0)),
        ("math.cos(x * 9)", |x| libm::cos(x * 9.0)),
        ("math.tan(x)", libm::tan),
        ("math.asin(x)", libm::asin),
        ("math.acos(x)", libm::acos),
        ("math.atan(x)", libm::atan),
        ("math.atan2(x, 0.3)", |x| libm::atan2(x, 0.3)),
        ("math.sinh(x)", libm::sinh),
        ("math.cosh(x)", libm::cosh),
        ("math.tanh(x)", libm::tanh),
        ("math.exp(x)", libm::exp),
        ("math.log(x)", libm::log),
        ("math.log(x, 2)", libm::log2),
        ("math.log10(x)", libm::log10),
        ("math.pow(x, 1.7)", |x| libm::pow(x, 1.7)),
        ("1.07 ^ (x * 99)", |x| libm::pow(1.07, x * 99.0)),
    ];
    let vm = Vm::new(ModSet::default(), Rc::default(), Role::Rules, |_, _| Ok(())).unwrap();
    for (code, expected) in sums {
        let sum = run(&vm, &format!("return function(x) return {code} end")).unwrap();
        for x in (1..5000).map(|step| f64::from(step) / 5000.0) {
            let actual: f64 =
                vm.with_budget(Budget::HANDLER, || sum[0].as_function().unwrap().call(x)).unwrap();
            assert_eq!(actual.to_bits(), expected(x).to_bits(), "{code} at {x}");
        }
    }
}
