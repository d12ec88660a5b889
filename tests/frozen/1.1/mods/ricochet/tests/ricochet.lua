local base = exile.import("base")

-- A monster that outlasts a test, and never strikes back.
local function dummy(east, south)
  local monster = exile.world:spawn("bone_hound", { x = test.hero.at.x + east, y = test.hero.at.y + south })
  monster:set_bonus("dummy", { life = 10000, poise = 10000, speed = -100, total_damage = -100 })
  return monster
end

local function is_hurt(monster)
  return monster.life < monster.max_life
end

local function link(skill)
  base.add_experience(test.hero, 100000)
  base.teach_skill(test.hero, skill, 1)
  base.give_support(test.hero, "ricochet:ricochet")
  return base.link_support(test.hero, skill, "ricochet:ricochet")
end

local function strike(skill, target)
  test.use_skill(skill, target)
  test.advance(2)
end

-- A swing, an arrow, a channel, a nova, and a skill that strikes later through its `on_use`.
local SKILLS = {
  { id = "base:cleave", style = "melee", gap = 2 },
  { id = "base:arrow", style = "ranged", gap = 4 },
  { id = "base:flame_torrent", style = "caster", gap = 4 },
  { id = "base:frost_nova", style = "caster", gap = 3.8 },
  { id = "base:meteor", style = "caster", gap = 4.5 },
}

for _, skill in ipairs(SKILLS) do
  test.case(skill.id .. " reaches a second enemy only with it", { style = skill.style }, function()
    local first, second = dummy(1.8, 0), dummy(1.8, skill.gap)
    base.teach_skill(test.hero, skill.id, 1)
    strike(skill.id, first)
    test.equal({ is_hurt(first), is_hurt(second) }, { true, false })
    first:remove()
    assert(link(skill.id))
    test.hero:set_cooldown(skill.id, 0)
    strike(skill.id, dummy(1.8, 0))
    assert(is_hurt(second))
  end)
end

test.case("a ricochet does not bounce on", { style = "caster" }, function()
  assert(link("base:ember"))
  local first, second, third = dummy(2, 0), dummy(2, 4), dummy(-0.5, 4)
  strike("base:ember", first)
  test.equal({ is_hurt(first), is_hurt(second), is_hurt(third) }, { true, true, false })
end)

test.case("many hits make one ricochet", { style = "ranged" }, function()
  assert(link("base:volley"))
  local first = dummy(1.5, 0)
  dummy(1.5, 4)
  test.use_skill("base:volley", first)
  assert(first.max_life - first.life > 2 * exile.get.skill("base:volley").damage)
  local bounce
  for _, arrow in ipairs(exile.world:entities({ kind = "projectile" })) do
    if arrow.cast.depth == 1 then
      bounce = bounce or arrow.cast
      test.equal(arrow.cast, bounce)
    end
  end
  assert(bounce)
end)

test.case("it does not fit a skill that hits nothing", { style = "melee" }, function()
  test.equal(link("base:war_cry"), false)
end)
