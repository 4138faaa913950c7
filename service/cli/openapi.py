import click

from service.api.meta import specification


@click.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    click.echo(specification().encode(), nl=False)
