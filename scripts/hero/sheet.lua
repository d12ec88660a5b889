-- Turns a hero's choices into modifiers, skills and looks. Only the choices are stored; the rest is derived.

local character = require("hero.character")
local curves = require("lib.curves")
local defs = require("lib.defs")
local looks = require("hero.looks")
local modifiers = require("lib.modifiers")
local profile = require("combat.profile")
local publishing = require("hero.publishing")
local skill_bar = require("hero.skill_bar")
local styles = require("hero.styles")
local tables = require("lib.tables")
local worn = require("gear.worn")

exile.declare.event("build_changed", {
  doc = "A hero's level, passives, skills, supports, mastery or gear may have changed.",
  fields = { hero = { doc = "The hero.", holds = "entity" } },
})

local sheet = {}

---@param hero exile.Entity
---@return exile.Modifier[]
local function class_modifiers(hero)
  local level, mastery = character.level(hero), character.mastery(hero)
  local list = modifiers.append(
    {},
    { stats = tables.add_numbers({}, curves.balance().each_level, level - 1) },
    "Levels"
  )
  modifiers.append(list, character.class(hero))
  if mastery then
    modifiers.append(list, mastery)
    for index, id in ipairs(hero.data.boons or {}) do
      local boon = defs.find("boon", id)
      if boon and boon.mastery == mastery.id and index <= styles.boon_count(level) then
        modifiers.append(list, boon)
      end
    end
  end
  return list
end

---Gives the modifiers of the class, its levels and its mastery.
---@param hero exile.Entity
function sheet.apply_class(hero)
  hero:set_modifiers("sheet", class_modifiers(hero))
end

---@param hero exile.Entity
function sheet.apply_passives(hero)
  local list = {}
  for id in exile.sorted_pairs(hero.data.passives or {}) do
    local passive = defs.find("passive", id)
    if passive then
      modifiers.append(list, passive)
    end
  end
  hero:set_modifiers("passives", list)
end

---@param hero exile.Entity
---@param style exile.Style
local function take_stance(hero, style)
  for _, other in ipairs(styles.all()) do
    if other.stance ~= style.stance and hero:stacks(other.stance) > 0 then
      hero:remove_effect(other.stance)
    end
  end
  if hero:stacks(style.stance) == 0 then
    hero:add_effect(style.stance)
  end
end

---@param hero exile.Entity
function sheet.show_summary(hero)
  local data = hero.data
  hero:show("summary", {
    level = character.level(hero),
    style = character.class(hero).name,
    tier = data.best_tier,
    hardcore = data.has_fallen and "fallen" or data.is_hardcore and "alive" or nil,
    slain_by = data.slain_by,
  })
end

---@param hero exile.Entity
function sheet.refresh(hero)
  local class, style = character.class(hero), character.style(hero)
  sheet.apply_class(hero)
  sheet.apply_passives(hero)
  worn.apply(hero)
  skill_bar.apply(hero)
  take_stance(hero, style)
  looks.refresh(hero, class, style.stance)
  profile.refresh(hero)
  hero:show("base_sheet", publishing.choices(hero))
  publishing.show_numbers(hero)
  sheet.show_summary(hero)
  exile.emit("build_changed", { hero = hero })
end

exile.on("scripts_reloaded", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    exile.try(sheet.refresh, hero)
  end
end)

return sheet
