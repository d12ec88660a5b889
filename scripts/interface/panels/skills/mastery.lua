-- The page on which a mastery and its boons are chosen.

local cards = require("interface.cards")
local curves = require("lib.curves")
local layout = require("interface.kit.layout")
local pickers = require("interface.panels.skills.pickers")
local screen = require("interface.kit.screen")
local state = require("interface.state")
local styles = require("hero.styles")
local tables = require("lib.tables")
local theme = require("interface.theme")

---Asks before a change that costs gold.
---@param sheet base.Sheet
---@param subject string
---@param warning string With `%d` for the price.
---@param points integer
---@param send fun()
local function ask(sheet, subject, warning, points, send)
  state.open.question = {
    subject = subject,
    warning = warning:format(points * curves.refund_price(sheet.level)),
    refusal = "Cancel",
    answers = { { name = "Pay", run = send } },
    from = layout.box(screen.pointer.x, screen.pointer.y, 0, 0),
  }
end

---@param sheet base.Sheet
---@param mastery exile.Mastery
---@return base.PickerEntry
local function mastery_entry(sheet, mastery)
  local level = curves.balance().mastery_level
  local function send()
    ui.request("base_choose_mastery", { mastery = mastery.id })
  end
  return {
    name = mastery.name,
    about = cards.summary(mastery),
    icon = mastery.icon,
    color = theme.GOLD,
    note = level > sheet.level and "Level " .. level or nil,
    is_locked = level > sheet.level,
    is_chosen = sheet.mastery == mastery.id,
    pick = function()
      if not sheet.mastery then
        send()
      elseif sheet.mastery ~= mastery.id then
        local warning = "Changing your mastery costs %d gold. You choose your boons anew."
        ask(sheet, mastery.name, warning, curves.MASTERY_PRICE_IN_POINTS, send)
      end
    end,
  }
end

---@param sheet base.Sheet
---@param boon exile.Boon
---@return base.PickerEntry
local function boon_entry(sheet, boon)
  local is_taken = tables.contains(sheet.boons, boon.id)
  local is_open = boon.mastery == sheet.mastery and sheet.boon_points > 0
  local next_level = boon.mastery == sheet.mastery and curves.balance().boon_levels[#sheet.boons + 1]
  return {
    name = boon.name,
    about = cards.summary(boon),
    icon = boon.icon,
    color = theme.RARITY.unique,
    note = not (is_taken or is_open) and next_level and "Level " .. next_level or nil,
    is_locked = not (is_taken or is_open),
    is_chosen = is_taken,
    pick = function()
      if is_taken then
        ask(sheet, boon.name, "Giving this boon back costs %d gold.", curves.BOON_PRICE_IN_POINTS, function()
          ui.request("base_refund_boon", { boon = boon.id })
        end)
      else
        ui.request("base_take_boon", { boon = boon.id })
      end
    end,
  }
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  local groups = { { name = "Masteries" } }
  for _, mastery in ipairs(styles.masteries(sheet.class)) do
    local is_chosen = mastery.id == sheet.mastery
    local boons = { name = ("Boons of the %s"):format(mastery.name) }
    for index, boon in ipairs(styles.boons(mastery.id)) do
      boons[index] = boon_entry(sheet, boon)
    end
    table.insert(groups[1], mastery_entry(sheet, mastery))
    table.insert(groups, is_chosen and 2 or #groups + 1, boons)
  end
  pickers.list(box, groups)
end
