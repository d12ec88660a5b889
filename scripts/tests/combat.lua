local OPEN_GROUND = { x = 14, y = 17 }

-- Spawns a target that stands still and survives anything.
local function dummy(stats, at)
  local target = exile.world:spawn("bone_hound", at or { x = test.hero.at.x, y = test.hero.at.y + 1.2 })
  stats = stats or {}
  stats.life = 1e5
  stats.poise = 1e6
  stats.speed = -100
  stats.haste = -100
  target:set_bonus("dummy", stats)
  return target
end

local function life_lost(creature)
  return creature.max_life - creature.life
end

local function mean_of_cleaves(hero_stats, stats)
  local target = dummy(stats)
  hero_stats.critical_chance = hero_stats.critical_chance or -5
  test.hero:set_bonus("test", hero_stats)
  for _ = 1, 60 do
    test.hero:unleash("cleave", target.at)
  end
  test.advance()
  local mean = life_lost(target) / 60
  target:remove()
  return mean
end

test.case("weapon, bonuses, critical hits and armour scale a hit", {}, function()
  test.near(mean_of_cleaves({}), 17, 1)
  test.near(
    mean_of_cleaves({ weapon_damage = 10, melee_damage = 30, damage = 20, caster_damage = 99 }),
    51,
    3
  )
  test.near(mean_of_cleaves({ critical_chance = 100, critical_damage = 40 }), 34, 2)
  test.near(mean_of_cleaves({}, { armour = 110 }), 8.5, 0.5)
  test.near(mean_of_cleaves({}, { armour = 1e6 }), 17 / 4, 0.3)
end)

test.case("resistances lessen their own type, up to a limit", {}, function()
  local target = dummy({ fire_resistance = 30, cold_resistance = 200, resistances = 10 })
  for damage_type, expected in
    exile.sorted_pairs({ fire = 600, cold = 250, lightning = 900, physical = 1000 })
  do
    target:revive()
    target:hurt({ amount = 1000, damage_type = damage_type })
    test.advance()
    test.near(life_lost(target), expected, 1)
  end
end)

test.case("each ailment does its own thing, and ends", {}, function()
  for verb, case in
    exile.sorted_pairs({
      burn = { "burning", 0.7 },
      poison = { "poisoned", 0.35 },
      bleed = { "bleeding", 0.9 },
      chill = { "chilled", 0 },
      shock = { "shocked", 0 },
    })
  do
    local target = dummy()
    test.hero:set_bonus("test", { [verb .. "_chance"] = 100 })
    test.hero:unleash("cleave", target.at, { power = 50 })
    test.advance()
    local hit = life_lost(target)
    test.equal(target:stacks(case[1]), 1)
    test.advance(4.5)
    test.equal(target:stacks(case[1]), 0)
    test.near(life_lost(target) / hit - 1, case[2], 0.02)
    target:remove()
  end
end)

test.case("a skill costs mana, and cannot be used without it", {}, function()
  local hero = test.hero
  hero:set_bonus("test", { mana_regen = -hero:stat("mana_regen") })
  test.use_skill("leap_slam")
  test.near(hero:pool("mana"), 38)
  test.advance(3)
  hero:refill("mana", -30)
  test.equal(hero:is_ready("leap_slam"), false)
  test.press("mana_draught")
  test.equal({ hero:is_ready("leap_slam"), hero:pool("mana_flask") }, { true, 1 })
end)

test.case("draughts run out, and kills refill them", {}, function()
  local hero = test.hero
  hero:set_bonus("test", { life_regen = -1 })
  for _, life in ipairs({ 103, 103, 103, 40 }) do
    hero:heal(1000)
    hero:hurt({ amount = 100 })
    test.press("draught")
    test.advance(2.5)
    test.near(hero.life, life, 0.1)
  end
  for _ = 1, 21 do
    dummy():kill()
  end
  test.advance()
  assert(hero:is_ready("draught"))
end)

test.case("a leader's aura reaches its pack, and no further", {}, function()
  local leader = dummy()
  local near = dummy()
  local far = dummy({}, { x = 17, y = 9 })
  leader:add_effect("ironclad")
  leader:wake()
  test.advance(1.1)
  test.equal({ near:stacks("iron"), far:stacks("iron"), test.hero:stacks("iron") }, { 1, 0, 0 })
end)

test.case("a boss goes through its phases, and back when it heals", {}, function()
  test.hero:set_bonus("test", { life = 1e6 })
  local boss = exile.world:spawn("bone_colossus", OPEN_GROUND)
  boss:hurt({ amount = boss.max_life * 0.4 })
  test.advance(3)
  test.equal({ boss.data.phase, #exile.world:entities({ id = "bone_hound" }) }, { 1, 4 })
  boss:hurt({ amount = boss.max_life * 0.3 })
  test.advance(3)
  test.equal({ boss.data.phase, boss:stacks("crumbling") }, { 2, 1 })
  boss:heal(boss.max_life)
  test.advance(3)
  test.equal({ boss.data.phase, boss:stacks("crumbling") }, { 0, 0 })
end)

test.case("a pack surrounds the hero", {}, function()
  local hero = test.hero
  local quarters = {}
  local count = 0
  hero:teleport(OPEN_GROUND)
  hero:set_bonus("test", { life = 1e6, poise = 1e6 })
  for _ = 1, 7 do
    exile.world:spawn("bone_hound", { x = OPEN_GROUND.x - 1, y = OPEN_GROUND.y - 5 }):wake()
  end
  test.advance(6)
  for _, hound in ipairs(exile.world:entities({ id = "bone_hound", near = hero.at, within = 1.6 })) do
    local quarter = tostring(hound.at.x > hero.at.x) .. tostring(hound.at.y > hero.at.y)
    if not quarters[quarter] then
      quarters[quarter] = true
      count = count + 1
    end
  end
  assert(count >= 3, count)
end)

test.case("an arrow breaks a barricade", { style = "ranged" }, function()
  test.hero:teleport(OPEN_GROUND)
  exile.world:set_tile(OPEN_GROUND.x, OPEN_GROUND.y - 3, "barricade")
  test.hero:unleash("arrow", { x = OPEN_GROUND.x + 0.5, y = OPEN_GROUND.y - 2.5 })
  test.advance(0.5)
  test.equal(exile.world:tile(OPEN_GROUND.x, OPEN_GROUND.y - 3), "base:floor")
end)

-- For each unique item, a measurement that is 0 without the item and above 0 with it.
local POWERS = {
  gravewind = function(hero)
    local bystander = dummy()
    dummy():kill(hero)
    test.advance(0.3)
    return life_lost(bystander)
  end,
  widows_hair = function(hero)
    local bystander = dummy()
    local victim = dummy()
    victim:add_effect("poisoned")
    victim:kill(hero)
    test.advance()
    return bystander:stacks("poisoned")
  end,
  second_word = function(hero)
    local target = dummy()
    hero:set_bonus("test", {
      critical_chance = -5,
      caster_damage = -hero:stat("caster_damage"),
      weapon_damage = 10 - hero:stat("weapon_damage"),
    })
    hero:set_skill(1, "cleave")
    for _ = 1, 12 do
      test.use_skill("cleave", target)
    end
    hero:set_bonus("test", {})
    return math.floor(life_lost(target) / (13 * 17))
  end,
  last_breath = function(hero)
    hero:kill()
    test.advance()
    return hero.life
  end,
  stormcage = function(hero)
    local attacker = dummy()
    attacker:unleash("hound_bite", hero.at)
    test.advance()
    return life_lost(attacker)
  end,
  butchers_grip = function(hero)
    local target = dummy()
    target:hurt({ amount = target.max_life * 0.9 })
    hero:unleash("cleave", target.at)
    test.advance()
    return target.alive and 0 or 1
  end,
  emberstep = function()
    local target = dummy()
    test.advance(1)
    return life_lost(target)
  end,
  drunkards_girdle = function()
    local target = dummy()
    test.press("draught")
    return life_lost(target)
  end,
  winters_heart = function(hero)
    local target = dummy()
    target:add_effect("chilled")
    for _ = 1, 30 do
      hero:unleash("cleave", target.at)
    end
    test.advance()
    return math.floor(life_lost(target) / (30 * 17 * 1.4))
  end,
  kennelmasters_seal = function(hero)
    for _ = 1, 25 do
      local victim = dummy()
      victim.data.is_summoned = true
      victim:kill(hero)
    end
    test.advance()
    return #exile.world:entities({ id = "spirit_hound" })
  end,
}

for id, measure in exile.sorted_pairs(POWERS) do
  test.case("the unique item " .. id .. " changes a rule", {}, function()
    local function reset_and_measure()
      for _, monster in ipairs(exile.world:entities({ kind = "monster" })) do
        monster:remove()
      end
      test.hero:revive()
      test.hero:teleport(OPEN_GROUND)
      return measure(test.hero)
    end
    test.equal(reset_and_measure(), 0)
    test.request("base_wear", { item = test.hero:give(id) })
    assert(reset_and_measure() > 0)
  end)
end

test.case("Point Blank favours near missiles over far ones, and leaves blows alone", {}, function()
  local function gain(skill, distance)
    local dealt = {}
    for has_it = 0, 1 do
      test.hero:teleport(OPEN_GROUND)
      test.hero:set_bonus("test", { point_blank = has_it, critical_chance = -100 })
      local target = dummy({}, { x = OPEN_GROUND.x + distance, y = OPEN_GROUND.y })
      for _ = 1, 60 do
        test.hero:unleash(skill, target.at)
      end
      test.advance(1)
      dealt[has_it] = life_lost(target)
      target:remove()
    end
    return dealt[1] / dealt[0]
  end
  test.near(gain("arrow", 1), 1.48, 0.08)
  test.near(gain("arrow", 7), 0.8, 0.05)
  test.near(gain("cleave", 1), 1, 0.06)
end)

test.case("a mana shield takes a third of a hit while the mana lasts", { style = "caster" }, function()
  local hero = test.hero
  hero:set_bonus("test", { mana_shield = 1, mana_regen = -hero:stat("mana_regen") })
  local function cost_of_a_hit()
    local life = hero.life
    local mana = hero:pool("mana")
    hero:hurt({ amount = 30, damage_type = "fire" })
    test.advance()
    return life - hero.life, mana - hero:pool("mana")
  end
  local life, mana = cost_of_a_hit()
  test.near(life, 20, 0.2)
  test.near(mana, 5, 0.2)
  hero:refill("mana", -hero:pool("mana"))
  test.near((cost_of_a_hit()), 30, 0.2)
end)

test.case("a blood pact pays for skills with life, but never with the last of it", {}, function()
  local hero = test.hero
  local mana = hero:pool("mana")
  hero:set_bonus("test", {
    blood_pact = 1,
    mana_regen = -hero:stat("mana_regen"),
    life_regen = -hero:stat("life_regen"),
  })
  test.use_skill("leap_slam")
  test.near(hero:pool("mana"), mana)
  test.near(life_lost(hero), 12, 0.2)
  test.advance(3)
  hero:hurt({ amount = hero.life - 3 })
  test.use_skill("leap_slam")
  assert(hero.alive and hero.life < 3, hero.life)
end)

test.case("bloodlust grows with kills, up to a limit, and fades", {}, function()
  test.hero:set_bonus("test", { bloodlust = 1 })
  for kills = 1, 9 do
    dummy():kill(test.hero)
    test.advance()
    test.equal(test.hero:stacks("bloodlust"), math.min(kills, 8))
  end
  test.advance(6.1)
  test.equal(test.hero:stacks("bloodlust"), 0)
end)

test.case("an undying leader heals its pack, but not another like it", {}, function()
  local first = dummy()
  local second = dummy()
  local follower = dummy()
  first:add_effect("undying")
  second:add_effect("undying")
  for _, monster in ipairs({ first, second, follower }) do
    monster:hurt({ amount = 1000, source = test.hero })
  end
  test.advance(2.5)
  test.near(life_lost(follower), 0, 1)
  test.near(life_lost(first), 1000, 1)
  test.near(life_lost(second), 1000, 1)
end)

test.case(
  "an ailment is resisted by its own resistance, and not by the armour that met its hit",
  {},
  function()
    test.hero:set_bonus("test", { burn_chance = 100, critical_chance = -5 })
    local function burnt(stats)
      local target = dummy(stats)
      test.hero:unleash("cleave", target.at)
      test.advance()
      local hit = life_lost(target)
      test.advance(4)
      local later = life_lost(target) - hit
      target:remove()
      return later
    end
    test.near(burnt({ armour = 110 }), 12, 3)
    test.near(burnt({ fire_resistance = 50 }), 6, 1.5)
  end
)
