//! What mod tests can do with the interface, reloads and old data, and their reports.

use crate::harness::*;
use serde_json::json;

const RULES: &str = "exile.define.input('shop', { name = 'Shop', keys = { 'u' } })
exile.on('request', function(event)
  if event.name == 'buy' then
    exile.state.bought = event.data.what
  end
end)
exile.on('scripts_reloaded', function()
  exile.state.reloads = (exile.state.reloads or 0) + 1
end)
exile.migrate('1.0.0', function()
  exile.state.coins, exile.state.gold = exile.state.gold, nil
end)
exile.on('monster_killed', function()
  exile.state.never = true

  exile.state.ever = false
end)";

const INTERFACE: &str = "local kit = exile.import('base').kit
local is_open = false
ui.element('shop', function(view)
  is_open = is_open ~= (view.pressed['shop:shop'] == true)
  if is_open and kit.buttons.button(kit.layout.box(100, 100, 200, 40), 'Buy a hat') then
    ui.request('buy', { what = 'hat' })
  end
end, false, 'dialogs')";

const CASES: &str = "local function shows(text) return table.find(test.labels, text) ~= nil end
test.case('buys', function()
  exile.trace('request')
  test.press('shop')
  test.click('Buy a hat')
  test.equal(exile.state.bought, 'hat')
  test.reload()
  test.equal({ exile.state.reloads, shows('Buy a hat') }, { 1, false })
  test.press('bag')
  test.click('Search')
  test.type('zq')
  assert(shows('Sort') and table.concat(test.labels):find('zq'))
end)
test.case('migrates', function()
  exile.state.gold = 5
  test.upgrade_from('0.9.0')
  test.equal({ exile.state.coins, exile.state.gold }, { 5 })
end)
test.case('<misses> & \\1 \"it\"', function()
  test.press('shop')
  test.click('Buy a cat')
end)";

#[test]
fn tests_work_panels_reload_migrate_and_are_reported_as_lcov_and_junit() {
    let dir = TestDir::new();
    dir.write_mod("shop", RULES);
    dir.write("shop/interface.lua", INTERFACE);
    dir.write("shop/unused.lua", "return 1");
    dir.write("shop/tests/shop.lua", CASES);
    let output = dir.run("mod test shop --json --lcov a.info --junit a.xml");
    let result = output.json();
    assert_eq!((&result["passed"], &result["failed"]), (&json!(2), &json!(1)), "{}", output.err);
    assert!(output.err.contains("no label reads \"Buy a cat\"; did you mean `Buy a hat`?"), "{}", output.err);
    assert!(output.err.contains("exile.state.bought: nil -> \"hat\""), "{}", output.err);
    let missed: Vec<_> = result["coverage"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["file"], row["missed"]]))
        .collect();
    assert_eq!(json!(missed), json!([["init.lua", "14-16"], ["interface.lua", ""], ["unused.lua", "1"]]));

    let lcov = String::from_utf8(dir.read("a.info")).unwrap();
    assert!(
        lcov.contains("\nDA:4,1\n")
            && lcov.ends_with("SF:shop/unused.lua\nDA:1,0\nLF:1\nLH:0\nend_of_record\n"),
        "{lcov}"
    );
    let xml = String::from_utf8(dir.read("a.xml")).unwrap();
    assert!(xml.contains(r#"<testsuite name="tests/shop.lua" tests="3" failures="1""#), "{xml}");
    assert!(
        xml.contains(r#"name="&lt;misses&gt; &amp;   &quot;it&quot;""#)
            && xml.matches("<failure").count() == 1,
        "{xml}"
    );

    let again = dir.run("mod test shop --only migr --coverage --lcov a.info --junit a.xml");
    assert!(
        again.code == 0 && again.out.contains("unused.lua") && again.out.contains("1 passed"),
        "{}",
        again.err
    );
    dir.run("mod test shop --lcov shop/init.lua").expect_error("is there already");
    dir.run("mod test shop --only nothing").expect_error("no case has");
}
