//! What plain Lua libraries expect of the language, and that none of it breaks determinism.

use crate::harness::*;
use exile_sim::GameStart;
use serde_json::{Value as Json, json};

/// Requires `lib.lua`, and returns its result, or the first problem.
fn required(library: &str) -> Result<Json, String> {
    let init =
        "local result = require('lib') exile.on('hero_created', function() exile.state.result = result end)";
    let loaded = load_mods([mod_of("test", &[("init.lua", init), ("lib.lua", library)])]);
    let rules = loaded.map_err(|diagnostics| diagnostics.problems[0].to_string())?.rules;
    Ok(Game::start(rules, 1, GameStart::Home).get("exile.state.result"))
}

#[test]
fn a_global_that_is_only_asked_about_is_nil() {
    let library = "local answers = {}
        local function note(answer) answers[#answers + 1] = answer or false end
        local it, os, setfenv, some_host = 1, os, setfenv, some_host
        local clock, write = os.clock, io.write
        local load = loadstring or load
        if jit then note(jit.version) elseif not (SOME_FLAG) then note('plain') end
        note(love and love.math.random)
        note(type(unheard_of))
        note(unheard_of == nil and nil == ngx)
        note(debug and debug.traceback)
        note(setfenv or load or some_host)
        note(os.getenv ~= nil)
        note(rawget(_G, 'io') or _G.io or _G['os'] or _ENV)
        note(_G.package.config:sub(1, 1))
        note(select(2, pcall(clock)))
        return answers";
    let refusal = "`os` is not available: scripts have no files, clock or processes";
    assert_eq!(
        required(library),
        Ok(json!(["plain", false, "nil", true, false, false, false, false, "/", refusal]))
    );
}

#[test]
fn a_misspelt_global_has_its_line_and_a_suggestion_wherever_it_stands() {
    for (line, expected) in [
        ("if exlie then end", "`exlie` is not defined; did you mean `exile`?"),
        ("if enabeld then end", "`enabeld` is not defined; did you mean `enabled`?"),
        ("local speed = enabeld and 2 or 1", "`enabeld` is not defined; did you mean `enabled`?"),
        ("print(tonumbr('1'))", "`tonumbr` is not defined; did you mean `tonumber`?"),
        ("local speed = unheard_of", "`unheard_of` is not defined"),
        ("if enabled == monster then end", "`monster` is not defined"),
        ("if monster.alive then end", "`monster` is not defined"),
        (
            "enabeld = false",
            "`enabeld` would be a global; write `local enabeld`, or keep it in `exile.state`",
        ),
        ("local now = os.time()", "`os` is not available: scripts have no files, clock or processes"),
    ] {
        let problem = required(&format!("local enabled = true\n{line}")).unwrap_err();
        assert_eq!(problem, format!("test/lib.lua:2: {expected}"));
    }
}

#[test]
fn a_global_that_a_module_declares_stays_within_its_mod() {
    let library = "if not shared then shared = { count = 1 } end
        function helper() shared.count = shared.count + 1 end
        _G.first = 1
        rawset(_G, 'second', first + 1)
        unpack = unpack or table.unpack";
    let owner = mod_of(
        "a",
        &[("init.lua", "require('lib') helper() assert(shared.count == second)"), ("lib.lua", library)],
    );
    let other = mod_of("b", &[("init.lua", "assert(not shared and not _G.helper)")]);
    assert!(load_mods([owner, other]).is_ok());
    assert!(texts(&load("count = 1").err().unwrap().problems)[0].contains("would be a global"));
    assert!(required("pairs = nil").unwrap_err().contains("would be a global"));
}

#[test]
fn the_language_answers_as_lua_5_1_does() {
    let library = "#!/usr/bin/env lua
        local found, why = pcall(require, 'lpeg')
        local _, handled = xpcall(math.randomseed, type)
        return { ..., require('string') == string, found, why:match('no module'), handled }";
    assert_eq!(required(library), Ok(json!(["lib", true, false, "no module", "string"])));
}

#[test]
fn every_value_of_the_standard_tables_can_be_a_key() {
    let library = "local names = {}
        for _, library in ipairs({ 'math', 'string', 'table' }) do
          for name, value in pairs(_G[library]) do names[value] = library .. '.' .. name end
        end
        return names[math.floor]";
    assert_eq!(required(library), Ok(json!("math.floor")));
}

#[test]
fn a_library_may_name_what_the_sandbox_lacks_and_gets_nothing_of_it() {
    let library = "local debug = require('debug')
        local type, io = _G.type, _G.io
        local open = io.open
        local _, caught = xpcall(error, debug.traceback, 'oops')
        return { caught, (pcall(open, 'file')), (pcall(require, 'io')), next(io) == nil }";
    assert_eq!(required(library), Ok(json!(["oops", false, false, true])));
    assert!(load("local io = io assert(io == nil)").is_ok() && load("local os = require('os')").is_err());
}

#[test]
fn a_weak_table_keeps_all_that_it_is_given() {
    let mut game = Game::at_home(
        "local rules = { __mode = 'k' }
         local early, late, worked_out = setmetatable({}, rules), {}, setmetatable({}, {})
         setmetatable(late, late).__mode = 'v'
         getmetatable(worked_out)[('__MODE'):lower()] = 'kv'
         early[{}], late[1], worked_out[1] = 1, {}, {}
         exile.on('tick', function()
           exile.state.kept = { next(early) ~= nil, #late, #worked_out, getmetatable(early) == rules, rules.__mode }
         end)",
    );
    game.0.rules().used_memory();
    game.run(1);
    assert_eq!(game.get("exile.state.kept"), json!([true, 1, 1, true, "k"]));
}

#[test]
fn tostring_tells_tables_apart_and_says_the_same_after_a_reload() {
    let lua = "local constant = {}
        local name = tostring(constant)
        exile.on('tick', function()
          local fresh = {}
          local heir = setmetatable({}, setmetatable({}, { __index = { __tostring = print } }))
          assert(tostring(fresh) == tostring(fresh) and tostring(constant) == name)
          exile.state.names = exile.state.names or { name }
          for _, value in ipairs({ fresh, heir, function() return fresh end }) do table.insert(exile.state.names, tostring(value)) end
        end)";
    let names = |reloads: bool| {
        let mut game = Game::at_home(lua);
        game.run(2);
        if reloads {
            game.0.relaunch().unwrap();
        }
        game.run(2);
        serde_json::from_value::<Vec<String>>(game.get("exile.state.names")).unwrap()
    };
    let straight = names(false);
    assert_eq!(straight, names(true));
    assert_eq!(straight.iter().collect::<std::collections::BTreeSet<_>>().len(), 13);
    assert!(straight[1].starts_with("table: 0x") && straight[3].starts_with("function: 0x"), "{straight:?}");
}
