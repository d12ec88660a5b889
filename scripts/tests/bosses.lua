local base = require("exports")
local defs = require("lib.defs")

local FIGHTS = {
  "gravemaw",
  "mire_mother",
  "vashka",
  "grull",
  "hollow_abbot",
  "colossus",
  "ferryman",
  "thornheart",
  "fiend_lord",
}

local function gate_tile()
  return exile.world:tile(exile.world.gate.x, exile.world.gate.y)
end

local function step_in(hero)
  local centre = exile.world.data.arena.centre
  hero:teleport({ x = centre.x + 2.5, y = centre.y + 2.5 })
  test.advance(0.2)
end

local function make_immortal()
  test.hero:set_modifiers("test", { { stat = "damage_taken", form = "more", value = -100 } })
end

for _, id in ipairs({ "dreamer", "rift_maw", "gilded_miser", "antlered_king", unpack(FIGHTS) }) do
  test.case(
    id .. " rises, seals and changes its arena, uses four moves, and leaves its own",
    { scenario = id },
    function()
      test.advance(0.2)
      local zone = exile.world
      local boss = zone.data.boss
      test.equal({ test.hero:sees(boss), gate_tile() }, { false, "base:floor" })
      make_immortal()
      step_in(test.hero)
      test.equal(
        { test.hero:sees(boss), gate_tile(), test.shown("base_scene").name },
        { true, "base:boss_gate", boss.name }
      )
      test.advance(3)
      local used, floors = {}, {}
      for index = 0, #boss.definition.phases do
        local phase = boss.definition.phases[index]
        if phase then
          boss:hurt({
            amount = (boss.life - boss.max_life * (phase.below - 0.01)) / boss:attribute("damage_taken"),
          })
        end
        for _ = 1, 36 do
          test.advance(0.5)
          for _, cast in ipairs(zone:entities({ kind = "cast" })) do
            used[cast.skill] = cast.user == boss and exile.get.skill(cast.skill).purpose == "attack"
              or used[cast.skill]
          end
        end
        for _, spill in pairs(zone.data.spills or {}) do
          floors[index] = floors[index] or not spill.ends_at
        end
        test.equal({ boss.data.phase, floors[index] or false }, { index, index > 0 })
      end
      local moves = 0
      for _ in pairs(used) do
        moves = moves + 1
      end
      assert(moves >= 4, moves)
      boss:kill(test.hero)
      test.advance(0.2)
      test.equal({ gate_tile(), zone.data.spills }, { "base:floor" })
      test.equal(test.shown("base_scene").says, boss.definition.entrance.last_words)
      for _, item in ipairs(boss.definition.drops) do
        test.equal(
          { #zone:entities({ id = item }) + test.hero:count_of(item), exile.get.item(item).weight },
          { 1, 0 }
        )
      end
    end
  )
end

test.case("no two bosses share a body, with each other or with a plain monster", {}, function()
  local owners = {}
  for _, monster in ipairs(defs.list("monster")) do
    local other = owners[monster.model]
    assert(not (other and (monster.entrance or other.entrance)), monster.id)
    owners[monster.model] = monster
  end
end)

test.case(
  "a death in the arena resets the fight, and the hero rises before it",
  { scenario = "vashka" },
  function()
    test.advance(0.2)
    local zone, hero = exile.world, test.hero
    local boss = zone.data.boss
    step_in(hero)
    test.advance(3)
    boss:hurt({ amount = boss.max_life * 0.5 })
    test.advance(3)
    hero:refill("life_flask", -9)
    hero:kill()
    test.advance()
    test.request("base_retry")
    test.equal({ hero.alive, hero.zone, hero:pool("life_flask") >= 3 }, { true, zone, true })
    test.equal({ boss.life, boss.data.phase, zone.data.spills }, { boss.max_life })
    test.equal({ gate_tile(), hero:sees(boss) }, { "base:floor", false })
    assert(exile.distance(hero.at, zone.gate) < 3.5)
    step_in(hero)
    test.equal(gate_tile(), "base:boss_gate")
  end
)

test.case(
  "a friend is let into the sealed arena, and the fight lasts while one hero lives",
  { scenario = "grull" },
  function()
    local friend = test.join()
    local zone = exile.world
    friend:travel(zone)
    test.advance(0.2)
    step_in(test.hero)
    local gate, centre = exile.center(zone.gate), zone.data.arena.centre
    friend:teleport(require("lib.points").towards(gate, centre, -1.5))
    test.advance(0.3)
    assert(exile.distance(friend.at, centre) < zone.data.arena.radius)
    test.hero:kill()
    test.advance(0.3)
    test.request("base_retry")
    test.equal({ test.hero.alive, gate_tile() }, { false, "base:boss_gate" })
  end
)

test.case("the strikes of one pattern count as one blow", { zone = "hideout" }, function()
  local hero = test.hero
  hero:set_bonus("test", { life = 5000 })
  hero:revive()
  for _ = 1, 5 do
    exile.world:unleash("rockfall", hero.at)
  end
  test.advance(0.05)
  test.near(hero.max_life - hero.life, exile.get.skill("rockfall").damage, 6)
end)

test.case(
  "at least 120 plain monsters on 30 bodies differ in what they do, and all are in the game",
  {},
  function()
    local bodies, behaviours, count, body_count = {}, {}, 0, 0
    for _, encounter in ipairs(defs.list("encounter")) do
      for _, entry in ipairs(encounter.monsters) do
        local monster = exile.get.monster(entry.monster)
        local key = monster.role .. table.concat(monster.skills, " ") .. (monster.on_death and " dying" or "")
        assert((behaviours[key] or monster.id) == monster.id, monster.id .. " does what another does")
        count, body_count =
          count + (behaviours[key] and 0 or 1), body_count + (bodies[monster.model] and 0 or 1)
        behaviours[key], bodies[monster.model] = monster.id, true
      end
    end
    assert(count >= 120 and body_count >= 30, count .. " on " .. body_count)
  end
)

test.case("every plain monster fights without an error", { zone = "hideout" }, function()
  make_immortal()
  for _, encounter in ipairs(defs.list("encounter")) do
    local pack = {}
    for index, entry in ipairs(encounter.monsters) do
      pack[index] = exile.world:spawn(entry.monster, { x = 12 + index % 4, y = 11 + index / 4 })
      pack[index]:wake()
    end
    test.advance(7)
    for _, monster in ipairs(pack) do
      assert(monster.data.quarry or not monster.alive, monster.id .. " has not gone for the hero")
      monster:kill(test.hero)
    end
    test.advance(3.2)
    for _, monster in ipairs(exile.world:entities({ kind = "monster" })) do
      monster:remove()
    end
  end
end)

test.case("packs mix roles, and keep to their limits", { zone = "titans_grave" }, function()
  for index, pack in ipairs(exile.world.data.packs) do
    local roles, count, raisers = {}, 0, 0
    for _, monster in ipairs(pack) do
      count, roles[monster.definition.role] = count + (roles[monster.definition.role] and 0 or 1), true
      raisers = raisers + (monster.id == "base:bone_raiser" and 1 or 0)
    end
    assert((count >= 2 or exile.world.data.haunts[index].is_stray) and raisers <= 1)
  end
end)

test.case("each ability of a rare monster does something to a fight", { zone = "hideout" }, function()
  local abilities = exile.get.encounter("wilds").abilities
  assert(#abilities >= 20)
  local function fight(ability)
    local zone, hero = exile.world, test.hero
    hero:set_bonus("test", { life = 1e5, life_regen = -9 })
    hero:revive()
    hero:teleport({ x = 14.5, y = 16.5 })
    local rare = zone:spawn("spitting_bloom", { x = 13, y = 11.5 })
    rare:add_effect("leader")
    rare:set_modifiers("test", { { stat = "speed", form = "more", value = -100 } })
    rare.data.rank = "rare"
    base.set_level(rare, 1)
    rare:add_effect(ability)
    rare:set_cooldown("blight_bolt", 99)
    rare:set_cooldown("acid_pool", 99)
    rare:wake()
    local allies = {}
    for index = 1, 4 do
      allies[index] = zone:spawn("grave_totem", { x = 11 + index, y = 10 })
      allies[index]:add_effect("untouchable")
    end
    allies[4]:kill()
    zone:spawn("dust_beetle", { x = 12, y = 12 }):kill()
    local signs = 0
    for _ = 1, 30 do
      local life = rare.life
      rare:hurt({ amount = 1, source = hero })
      test.advance(0.25)
      local is_different = life - rare.life < 0.9 or zone.data.spills or rare:stacks("avenging") > 0
      local others = #zone:entities({ kind = "projectile" })
        + #zone:entities({ kind = "monster", alive = true })
        - 4
      signs = signs + (is_different and 1 or 0) + others
    end
    rare:kill()
    test.advance(0.1)
    signs = signs + #zone:entities({ kind = "projectile" })
    test.advance(6)
    for _, monster in ipairs(zone:entities({ kind = "monster" })) do
      monster:remove()
    end
    return signs
  end
  test.equal(fight("base:leader"), 0)
  for _, ability in ipairs(abilities) do
    local effect = exile.get.effect(ability)
    assert(fight(ability) > 0 and effect.about and effect.aura, ability)
  end
end)
