-- Which stats a hero has at all. A hit reads many, most heroes have few of them, and a read costs more than a lookup.

local profile = {}

---The stats that anything gives the hero, as a set of ids.
---@param hero exile.Entity
---@return table<string, boolean>
function profile.given(hero)
  return hero.data.given or profile.refresh(hero)
end

---@param hero exile.Entity
---@return table<string, boolean> given
function profile.refresh(hero)
  local given = {}
  local powers = {}
  for _, id in ipairs(hero:given_stats()) do
    given[id] = true
    powers[#powers + 1] = exile.get.stat(id).power and id or nil
  end
  hero.data.given = given
  hero.data.powers = powers
  return given
end

---The hero who is responsible for what a creature does: itself, or its master.
---@param creature exile.Entity?
---@return exile.Entity?
function profile.hero_behind(creature)
  if not (creature and creature.valid) then
    return nil
  end
  local owner = creature.master or creature
  return owner.kind == "hero" and owner or nil
end

exile.on("stats_changed", function(event)
  profile.refresh(event.hero)
end)

return profile
