// `helm test` runs this with the URLs as its arguments.
for (const url of process.argv.slice(1)) {
  const outcome = await fetch(url, { signal: AbortSignal.timeout(20_000) }).then(
    (response) => response.status,
    (error) => error.cause?.code ?? error.name,
  );
  console.log(outcome, url);
  if (outcome !== 200) process.exitCode = 1;
}
