-- Which choices of skills, supports and masteries wait for the player.

local curves = require("lib.curves")
local defs = require("lib.defs")
local styles = require("hero.styles")
local tables = require("lib.tables")
local tags = require("combat.tags")

local waiting = {}

---The hero's level and count of supports when the player last looked; nil until the first look at the sheet.
---@type { level: integer, supports: integer }?
local seen = nil

---@param sheet base.Sheet
---@return integer
local function support_count(sheet)
  local count = 0
  for _, copies in pairs(sheet.supports) do
    count = count + copies
  end
  return count
end

---@param sheet base.Sheet
---@param skill string
---@param support string
---@return boolean
function waiting.works(sheet, skill, support)
  return tables.contains(sheet.linked[skill] or {}, support)
end

---How many copies of a support are in no skill of the bar.
---@param sheet base.Sheet
---@param support string
---@return integer
function waiting.spare_copies(sheet, support)
  local copies = sheet.supports[support] or 0
  for skill in pairs(sheet.linked) do
    copies = copies - (waiting.works(sheet, skill, support) and 1 or 0)
  end
  return copies
end

---@param sheet base.Sheet
---@param skill string
---@return boolean
function waiting.has_spare_support(sheet, skill)
  for id in pairs(sheet.supports) do
    local support = defs.find("support", id)
    local fits = support and support.level <= sheet.level and tags.fits(support, skill)
    if fits and not waiting.works(sheet, skill, id) and waiting.spare_copies(sheet, id) > 0 then
      return true
    end
  end
  return false
end

---@param sheet base.Sheet
---@return boolean
function waiting.has_mastery_choice(sheet)
  return sheet.boon_points > 0
    or not sheet.mastery
      and sheet.level >= curves.balance().mastery_level
      and styles.masteries(sheet.class)[1] ~= nil
end

---@param sheet base.Sheet
function waiting.mark_seen(sheet)
  seen = { level = sheet.level, supports = support_count(sheet) }
end

---Whether a skill, socket or support has come since the player last looked, or a mastery or boon can be chosen.
---@param view exile.Summary
---@return boolean
function waiting.has_news(view)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  if not seen or seen.level > sheet.level then
    waiting.mark_seen(sheet)
  end
  ---@cast seen -nil
  for _, list in ipairs(seen.level < sheet.level and { styles.active_skills(), styles.sockets() } or {}) do
    for _, it in ipairs(list) do
      if it.level > seen.level and it.level <= sheet.level and (it.style or sheet.style) == sheet.style then
        return true
      end
    end
  end
  return support_count(sheet) > seen.supports or waiting.has_mastery_choice(sheet)
end

return waiting
