-- The stash, the bazaar and the forge.

local belongings = require("interface.belongings")
local cards = require("interface.cards")
local cells = require("interface.panels.cells")
local click_guard = require("interface.click_guard")
local curves = require("lib.curves")
local known = require("lib.known")
local lists = require("lib.lists")
local once = require("lib.once")
local parts = require("interface.parts")
local reading = require("gear.reading")
local style = require("interface.style")
local tooltip = require("interface.tooltip")

local MAX_BUTTONS = 4

local stash_page, bazaar_page, wares_page, crafts_page = 1, 1, 1, 1

---The item that was last rolled anew, while nothing else has been made at the forge. Doing so again needs no question.
---@type exile.Entity?
local rerolled = nil

---@type fun(): exile.ItemType[]
local priced_currencies = once(function()
  return lists.of("item", function(item)
    return item.currency and item.price
  end)
end)

---@type fun(): exile.Craft[]
local crafts = once(function()
  return lists.of("craft")
end)

---@type table<string, fun(view: exile.Summary, box: base.Box)>
local counters = {}

---@param box base.Box
---@param title string
local function heading(box, title)
  ui.label({ text = title, x = box.x + 4, y = box.y + 14, size = 15, color = style.GOLD })
end

function counters.stash(view, box)
  local items, head = belongings(view).places.stash, parts.box(box.x, box.y, box.width, 28)
  heading(box, "Stash")
  stash_page = parts.pager(
    parts.column(head, 2, 3),
    stash_page,
    math.ceil(math.max(#items, curves.balance().stash_size) / cells.PAGE)
  )
  if parts.button(parts.column(head, 4, 4), "Sort", { size = 14 }) then
    ui.request("base_sort", { place = "stash" })
  end
  cells.grid(view, items, stash_page, parts.box(box.x, box.y + 34, box.width, box.height - 70))
end

function counters.bazaar(view, box)
  local all, head = belongings(view), parts.box(box.x, box.y, box.width, 28)
  heading(box, "Bazaar")
  bazaar_page = parts.pager(parts.column(head, 2, 3), bazaar_page, math.ceil(#all.places.bazaar / cells.PAGE))
  local height =
    cells.grid(view, all.places.bazaar, bazaar_page, parts.box(box.x, box.y + 34, box.width, box.height - 70))
  local row = parts.box(box.x, box.y + 38 + height, box.width, 32)
  wares_page = parts.row(row, priced_currencies(), MAX_BUTTONS, wares_page, function(button, ware)
    local look = { size = 12, color = ware.color, disabled = (all.counts["base:gold"] or 0) < ware.price }
    if parts.button(button, ware.name .. ": " .. ware.price, look) then
      ui.request("base_buy_currency", { id = ware.id })
    end
  end)
end

---@param craft exile.Craft
---@param item exile.Possession
---@param button base.Box
local function order(craft, item, button)
  -- One that needs nothing but affixes to work on replaces them.
  local is_reroll = craft.needs == "affix"
  local function act()
    rerolled = is_reroll and item.item or nil
    ui.request("base_craft", { craft = craft.id, item = item.item })
  end
  local is_dear = item.place ~= nil or reading.is_valuable(known("item", item.id), item.shown.roll)
  if is_reroll and is_dear and rerolled ~= item.item then
    cells.ask(item, craft.name, craft.about .. " That cannot be undone.", button, act)
  else
    act()
  end
end

---@param view exile.Summary
---@param button base.Box
---@param craft exile.Craft
---@param item exile.Possession?
local function draw_craft(view, button, craft, item)
  local currency = exile.get.item(craft.currency)
  local refusal = item and reading.craft_refusal(craft, known("item", item.id), item.level, item.shown.roll)
  local is_paid = (belongings(view).counts[craft.currency] or 0) >= craft.cost
  if click_guard.button(button, "", { disabled = not item or refusal ~= nil or not is_paid }) and item then
    order(craft, item, button)
  end
  local x, width = button.x + button.width / 2, math.max(button.width - 6, 1)
  ui.label({
    text = craft.name,
    x = x,
    y = button.y + 13,
    size = 15,
    width = width,
    align = "center",
    color = item and not refusal and is_paid and style.TEXT or style.DIM,
  })
  ui.label({
    text = craft.cost .. " " .. currency.name,
    x = x,
    y = button.y + 31,
    size = 11,
    width = width,
    align = "center",
    color = is_paid and currency.color or "#8a5048",
  })
  if ui.is_hovered(button) then
    tooltip.show(button, {
      { text = craft.name, size = 16 },
      { text = craft.about },
      refusal and { text = refusal, color = style.BAD } or nil,
    })
  end
end

function counters.forge(view, box)
  local step, places, forged = math.floor(box.width / #reading.WORN), belongings(view).places, nil
  for index, place in ipairs(reading.WORN) do
    cells.draw(
      view,
      (places[place.name] or {})[1],
      parts.box(box.x + (index - 1) * step, box.y, step - 2, step - 2)
    )
  end
  for _, item in ipairs(view.items) do
    forged = item.item == cells.forged and item or forged
  end
  rerolled = rerolled == cells.forged and rerolled or nil
  local anvil = parts.box(box.x, box.y + step + 2, box.width, box.height - step - 52)
  parts.fill(anvil, { color = "#07060890", fade = "#50200860", border = "#2c2420" })
  local card = forged and cards.item(forged)
    or {
      { text = "Forge", size = 16, color = style.GOLD },
      { text = "Choose something that you wear or carry." },
      { text = "" },
    }
  local first = (crafts_page - 1) * MAX_BUTTONS + 1
  for index = first, forged and 0 or math.min(first + MAX_BUTTONS - 1, #crafts()) do
    card[#card + 1] = { text = crafts()[index].name .. ": " .. crafts()[index].about, color = style.DIM }
  end
  tooltip.write(anvil, card)
  local row = parts.box(box.x, box.y + box.height - 44, box.width, 44)
  crafts_page = parts.row(row, crafts(), MAX_BUTTONS, crafts_page, function(button, craft)
    draw_craft(view, button, craft, forged)
  end)
end

return counters
