local base = exile.import("base")

local CHANTER = { style = "chanter" }

-- A monster that outlasts a test, and never strikes back.
local function dummy(east)
  local monster = exile.world:spawn("bone_hound", { x = test.hero.at.x + east, y = test.hero.at.y })
  monster:set_bonus("dummy", { life = 10000, poise = 10000, speed = -100, total_damage = -100 })
  return monster
end

local function lost(monster)
  return monster.max_life - monster.life
end

local function call_choir()
  base.teach_skill(test.hero, "chanter:choir", 3)
  test.hero:refill("resonance", 6)
  test.hero:set_cooldown("choir", 0)
  test.use_skill("choir")
end

test.case("a new Chanter has its gear, its skills and an empty pool", CHANTER, function()
  local hero = test.hero
  local worn = base.worn(hero)
  test.equal(base.class(hero), "chanter:chanter")
  test.equal({ worn.weapon.id, worn.off_hand.id }, { "chanter:cantors_staff", "chanter:hymnal" })
  test.equal({ hero:skills()[1], hero:skills()[2] }, { "chanter:toll", "chanter:dirge" })
  test.near(hero:pool("resonance"), 0, 0.1)
  test.advance(15)
  test.equal(hero:pool("resonance"), 12)
end)

test.case("Toll is free, and builds Resonance", CHANTER, function()
  local target = dummy(2)
  test.hero:refill("mana", -1000)
  test.use_skill("toll", target)
  test.advance(0.3)
  assert(lost(target) > 10)
  test.near(test.hero:pool("resonance"), 1 + exile.time, 0.1)
end)

test.case("the Dirge strikes again and again as one cast", CHANTER, function()
  local target = dummy(2)
  -- Three clicks are three casts of one beat, so none has a third.
  for _ = 1, 3 do
    test.use_skill("dirge", target)
  end
  test.near(test.hero:pool("resonance"), exile.time, 0.1)
  local before = lost(target)
  test.hold("dirge", 2.1, target)
  assert(lost(target) - before > 6 * 17)
  test.near(test.hero:pool("resonance"), 6 + exile.time, 0.1)
end)

test.case("the Choir needs Resonance, and spends it", CHANTER, function()
  base.teach_skill(test.hero, "chanter:choir", 3)
  test.equal(test.hero:is_ready("choir"), false)
  call_choir()
  test.equal(#test.hero:minions(), 2)
  assert(test.hero:pool("resonance") < 1)
end)

test.case("choristers serve the hero, keep to their limit and fade", CHANTER, function()
  call_choir()
  local oldest = test.hero:minions()[1]
  call_choir()
  call_choir()
  local choir = exile.world:entities({ id = "chorister", alive = true })
  test.equal({ #choir, oldest.alive }, { 4, false })
  for _, chorister in ipairs(choir) do
    test.equal(chorister.master, test.hero)
  end
  test.advance(21)
  test.equal(#test.hero:minions(), 0)
end)

test.case("choristers carry the Dirge beyond the hero's reach", CHANTER, function()
  local far = dummy(6)
  test.use_skill("dirge")
  test.equal(lost(far), 0)
  call_choir()
  for _, chorister in ipairs(test.hero:minions()) do
    chorister:set_cooldown("keen", 60)
    chorister:teleport(far.at)
  end
  test.use_skill("dirge")
  test.near(lost(far), 2 * 0.25 * 17, 4)
end)

test.case("choristers fight by themselves", CHANTER, function()
  call_choir()
  local target = dummy(2)
  test.advance(2)
  assert(lost(target) > 30)
end)

test.case("chant damage raises Toll", CHANTER, function()
  test.hero:set_bonus("test", { chant_damage = 900 })
  local target = dummy(2)
  test.use_skill("toll", target)
  test.advance(0.3)
  assert(lost(target) > 140)
end)

test.case("a support of the base game works on the Choir", CHANTER, function()
  base.add_experience(test.hero, 100000)
  base.teach_skill(test.hero, "chanter:choir", 3)
  base.give_support(test.hero, "base:multitude")
  assert(base.link_support(test.hero, "chanter:choir", "base:multitude"))
  test.hero:refill("resonance", 12)
  test.use_skill("choir")
  test.equal(#test.hero:minions(), 4)
end)

test.case("Requiem gives Resonance for a lost chorister", CHANTER, function()
  test.hero:set_bonus("test", { requiem = 1 })
  call_choir()
  local before = test.hero:pool("resonance")
  test.hero:minions()[1]:kill()
  test.advance()
  test.near(test.hero:pool("resonance"), before + 2, 0.1)
end)

test.case("its passives overlap no other", {}, function()
  local ids = exile.ids.passive()
  for _, own in ipairs(ids) do
    for _, other in ipairs(own:find("^chanter:") and ids or {}) do
      local distance = exile.distance(exile.get.passive(own).at, exile.get.passive(other).at)
      assert(own == other or distance > 0.14, own .. " overlaps " .. other)
    end
  end
end)

test.case("the bot fights in the first zone", { style = "chanter", zone = "tang_kiem_nhai" }, function()
  test.play(25)
  assert(exile.world.kills > 8 and test.hero.alive)
end)
