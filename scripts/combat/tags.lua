-- The tags of skills. The rules and the interface both use this module.

local defs = require("lib.defs")

local NAMES = {
  area = "Area",
  attack = "Attack",
  chaining = "Chaining",
  channelled = "Channelled",
  charged = "Charged",
  cooldown = "Cooldown",
  duration = "Duration",
  hit = "Hit",
  mana = "Mana",
  melee = "Melee",
  minion = "Minion",
  movement = "Movement",
  projectile = "Projectile",
  spell = "Spell",
}

local tags = {}

---What players read for a tag. A style's id and a damage type's are tags of hits.
---@param tag string
---@return string
function tags.name(tag)
  local definition = defs.find("style", tag)
    or defs.find("damage_type", tag)
    or defs.find("damage_type", "base:" .. tag)
  return NAMES[tag] or definition and definition.name or tag
end

---@type table<string, table<string, boolean>>
local by_skill = {}

---A skill's own tags, with "hit" if it attacks, "cooldown" if it has one, and "mana" if it costs any.
---@param id string?
---@return table<string, boolean>
function tags.of(id)
  if not by_skill[id or ""] then
    local set = {}
    local skill = defs.find("skill", id)
    if skill then
      for _, tag in ipairs(skill.tags) do
        set[tag] = true
      end
      set.hit = set.hit or skill.purpose == "attack" or nil
      set.cooldown = skill.cooldown > 0 or nil
      set.mana = (skill.costs["base:mana"] or 0) > 0 or nil
    end
    by_skill[id or ""] = set
  end
  return by_skill[id or ""]
end

---@param support exile.Support
---@param skill string
---@return boolean
function tags.fits(support, skill)
  local set = tags.of(skill)
  local has_one = not support.needs_one[1]
  for _, tag in ipairs(support.needs_one) do
    has_one = has_one or set[tag] == true
  end
  for _, tag in ipairs(support.needs) do
    has_one = has_one and set[tag] == true
  end
  for _, tag in ipairs(support.excludes) do
    has_one = has_one and not set[tag]
  end
  return has_one
end

return tags
