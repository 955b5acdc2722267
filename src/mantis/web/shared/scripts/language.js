// The switch on every page.
for (const choice of document.querySelectorAll("select")) {
  if (!choice.closest(".language")) continue;
  choice.addEventListener("change", async () => {
    await fetch(`/language/${choice.value}`, { method: "PUT" });
    location.reload();
  });
}

export {};
