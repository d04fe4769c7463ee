// Says why the page is empty if its modules cannot be loaded. This file is therefore no module.

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    const banner = document.getElementById("offline");
    banner.hidden = false;
    banner.textContent =
      location.protocol === "file:"
        ? "Browsers do not run the table from a file. Serve its folder with a web server."
        : "The table could not be downloaded. Check the connection, and reload the page.";
  },
  true,
);
