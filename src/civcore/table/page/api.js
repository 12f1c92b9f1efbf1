// The HTTP API. A refusal is thrown with its status and code.

export async function request(method, path, { token, body, query, signal } = {}) {
  const response = await fetch(`api/${path}${query ? `?${new URLSearchParams(query)}` : ""}`, {
    method,
    signal,
    headers: {
      ...(token && { "X-Civcore-Token": token }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body && JSON.stringify(body),
  });
  if (response.status === 204) return null;
  const answer = await response.json();
  if (response.ok) return answer;
  throw Object.assign(new Error(answer.error.text), { status: response.status, code: answer.error.code });
}
